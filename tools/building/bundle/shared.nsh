; What the installer and the uninstaller share. packing.py defines VERSION, ICONS, OUTPUT and TARGET.
Target ${TARGET}
!include MUI2.nsh
!include LogicLib.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\retrotoys"
; Every name is our own, since /D= may choose a folder that holds other programs.
!define FILES "$INSTDIR\retrotoys-files"
!define UNINSTALLER "$INSTDIR\uninstall-retrotoys.exe"

Name "retrotoys"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib
BrandingText "retrotoys ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "retrotoys"
VIAddVersionKey FileDescription "retrotoys ${JOB}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON "${ICONS}/retrotoys.ico"
!define MUI_UNICON "${ICONS}/retrotoys.ico"

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "retrotoys is running. Close it, then press Retry." /SD IDCANCEL IDRETRY`
      Abort "retrotoys is running."
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilClosed retrotoys.exe
  !insertmacro WaitUntilClosed retrotoys-console.exe
  RMDir /r "${FILES}"
  Delete "$INSTDIR\retrotoys.exe"
  Delete "$INSTDIR\retrotoys-console.exe"
!macroend

; The same names and words as `retrotoys shortcuts install` uses.
!macro EachIcon ACTION FOLDER
  !insertmacro ${ACTION} "${FOLDER}\retrotoys.lnk" "--from-icon" retrotoys
  !insertmacro ${ACTION} "${FOLDER}\retrotoys 1987.lnk" "--nostalgia --from-icon" retrotoys-nostalgia
  !insertmacro ${ACTION} "${FOLDER}\Tommy's Dominoes.lnk" "dominoes --from-icon" retrotoys-dominoes
  !insertmacro ${ACTION} "${FOLDER}\Cribbage Squares.lnk" "cribbage --from-icon" retrotoys-cribbage
!macroend
