; uninstall-retrotoys.exe. An ordinary NSIS uninstaller starts a copy of itself and ends at once with
; status 0, whatever becomes of the copy. So this is a program that waits for one, and has its status.
!define JOB "uninstaller"
!include shared.nsh
!include FileFunc.nsh
!include WordFunc.nsh

SilentInstall silent

!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes retrotoys and its icons. Your saved games and \
  settings stay, in $LOCALAPPDATA\retrotoys."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro RemoveIcon LINK WORDS PICTURE
  Delete "${LINK}"
!macroend

Section
  ; As for any NSIS uninstaller, a last word _?=FOLDER names the folder.
  ${GetParameters} $0
  ClearErrors
  ${WordFind} " $0" " _?=" "E+1}" $INSTDIR
  ${If} ${Errors}
    StrCpy $INSTDIR $EXEDIR
  ${EndIf}
  ClearErrors
  ${GetOptions} $0 "/S" $1
  ${If} ${Errors}
    StrCpy $1 ""
  ${Else}
    StrCpy $1 "/S"
  ${EndIf}

  SetOutPath $TEMP ; the folder that a program works in cannot be removed
  GetTempFileName $2
  ClearErrors
  WriteUninstaller $2
  ExecWait '"$2" $1 _?=$INSTDIR' $3
  ${If} ${Errors}
    StrCpy $3 2
  ${EndIf}
  SetErrorLevel $3
  ${If} $3 = 0
    Exec '"$2" /S /LAST _?=$INSTDIR'
  ${Else}
    Delete $2
  ${EndIf}
SectionEnd

; With /LAST, all that is left to remove is uninstall-retrotoys.exe, which must end first.
Function un.onInit
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/LAST" $1
  ${IfNot} ${Errors}
    ${For} $1 1 200
      ${If} ${FileExists} "$INSTDIR\retrotoys.exe" ; it has been installed again
      ${OrIfNot} ${FileExists} "${UNINSTALLER}"
        ${Break}
      ${EndIf}
      Delete "${UNINSTALLER}"
      Sleep 50
    ${Next}
    RMDir "$INSTDIR"
    Quit
  ${EndIf}
FunctionEnd

Section Uninstall
  !insertmacro RemoveProgram
  ${If} ${FileExists} "${FILES}\*.*"
  ${OrIf} ${FileExists} "$INSTDIR\retrotoys.exe"
  ${OrIf} ${FileExists} "$INSTDIR\retrotoys-console.exe"
    Abort "Some files are in use, or protected. Close other programs, and try again."
  ${EndIf}
  ; The icons and the listing may have passed to a later copy, in another folder.
  ReadRegStr $0 HKCU "${LISTING}" InstallLocation
  ${IfNot} ${FileExists} "$0\retrotoys.exe"
    !insertmacro EachIcon RemoveIcon "$SMPROGRAMS\retrotoys"
    !insertmacro EachIcon RemoveIcon "$DESKTOP"
    RMDir "$SMPROGRAMS\retrotoys"
    DeleteRegKey HKCU "${LISTING}"
  ${EndIf}
SectionEnd
