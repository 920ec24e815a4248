; The Windows installer: for one user, with no administrator's password.
; packing.py defines BUNDLE, and BUILT_UNINSTALLER, which it has made from uninstaller.nsi.
!define JOB "installer"
!include shared.nsh

!define PICTURES "${FILES}\retrotoys\assets\icons"

InstallDir "$LOCALAPPDATA\Programs\retrotoys"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!define MUI_WELCOMEPAGE_TITLE "retrotoys ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "Tommy's Dominoes and Cribbage Squares, on a 1986 IBM PC.$\n$\n\
  This installs them for you alone, with icons on the desktop and in the Start menu. Games \
  that you have saved stay as they are.$\n$\nThe program goes in $INSTDIR."
!define MUI_FINISHPAGE_TITLE "Ready to play"
!define MUI_FINISHPAGE_TEXT "The icons are on your desktop and in the Start menu."
!define MUI_FINISHPAGE_RUN "$INSTDIR\retrotoys.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_LANGUAGE English

!macro MakeIcon LINK WORDS PICTURE
  CreateShortcut "${LINK}" "$INSTDIR\retrotoys.exe" "${WORDS}" "${PICTURES}\${PICTURE}.ico" 0 \
    SW_SHOWNORMAL "" "Play on a 1986 IBM PC"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}"
  File "/oname=${UNINSTALLER}" "${BUILT_UNINSTALLER}"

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
