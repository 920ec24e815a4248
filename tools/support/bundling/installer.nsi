; The Windows installer: for one user, with no administrator's password.
; packing.py defines VERSION, BUNDLE, ICONS, OUTPUT and TARGET.
Target ${TARGET}
!include MUI2.nsh
!include LogicLib.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\retrotoys"
; Every name is our own, since /D= may choose a folder that holds other programs.
!define FILES "$INSTDIR\retrotoys-files"
!define UNINSTALLER "$INSTDIR\uninstall-retrotoys.exe"
!define PICTURES "${FILES}\retrotoys\assets\icons"

Name "retrotoys"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\retrotoys"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib
BrandingText "retrotoys ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "retrotoys"
VIAddVersionKey FileDescription "retrotoys installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON "${ICONS}/retrotoys.ico"
!define MUI_UNICON "${ICONS}/retrotoys.ico"
!define MUI_WELCOMEPAGE_TITLE "retrotoys ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "Tommy's Dominoes and Cribbage Squares, on a 1986 IBM PC.$\n$\n\
  This installs them for you alone, with icons on the desktop and in the Start menu. Games \
  that you have saved stay as they are.$\n$\nThe program goes in $INSTDIR."
!define MUI_FINISHPAGE_TITLE "Ready to play"
!define MUI_FINISHPAGE_TEXT "The icons are on your desktop and in the Start menu."
!define MUI_FINISHPAGE_RUN "$INSTDIR\retrotoys.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes retrotoys and its icons. Your saved games and \
  settings stay, in $LOCALAPPDATA\retrotoys."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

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
  !insertmacro ${ACTION} "${FOLDER}\Tommy's Dominoes.lnk" "dominoes --from-icon" retrotoys-dominoes
  !insertmacro ${ACTION} "${FOLDER}\Cribbage Squares.lnk" "cribbage --from-icon" retrotoys-cribbage
!macroend

!macro MakeIcon LINK WORDS PICTURE
  CreateShortcut "${LINK}" "$INSTDIR\retrotoys.exe" "${WORDS}" "${PICTURES}\${PICTURE}.ico" 0 \
    SW_SHOWNORMAL "" "Play on a 1986 IBM PC"
!macroend

!macro RemoveIcon LINK WORDS PICTURE
  Delete "${LINK}"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}"
  WriteUninstaller "${UNINSTALLER}"

  CreateDirectory "$SMPROGRAMS\retrotoys"
  !insertmacro EachIcon MakeIcon "$SMPROGRAMS\retrotoys"
  !insertmacro EachIcon MakeIcon "$DESKTOP"

  WriteRegStr HKCU "${LISTING}" DisplayName "retrotoys"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" Publisher "The retrotoys contributors"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\retrotoys.exe"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  ; The icons and the listing may have passed to a later copy, in another folder.
  ReadRegStr $0 HKCU "${LISTING}" InstallLocation
  ${IfNot} ${FileExists} "$0\retrotoys.exe"
    !insertmacro EachIcon RemoveIcon "$SMPROGRAMS\retrotoys"
    !insertmacro EachIcon RemoveIcon "$DESKTOP"
    RMDir "$SMPROGRAMS\retrotoys"
    DeleteRegKey HKCU "${LISTING}"
  ${EndIf}
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
SectionEnd
