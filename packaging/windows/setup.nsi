; The per-user setup program. installers/windows.py defines VERSION, NUMBERS, BUNDLE, ICON,
; BANNER, SIZE_KB and OUTPUT. Nothing here touches the user's data.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\halli-qt"
!define PROGRAM "$INSTDIR\halli-qt.exe"

Name "halli-qt"
BrandingText "halli-qt ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\halli-qt"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 "ProductName" "halli-qt"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileDescription" "halli-qt setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "The halli-qt project"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_SHOWREADME ""
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(OnDesktop)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION PutOnDesktop
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language is used, or else the first.
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "French"
!insertmacro MUI_LANGUAGE "German"

LangString Welcome ${LANG_ENGLISH} "This installs halli-qt for you alone. It needs no administrator rights and no internet.$\r$\n$\r$\nIf you have an earlier version, your classes and games are kept."
LangString Welcome ${LANG_FRENCH} "halli-qt va être installé pour vous uniquement, sans droits d’administrateur ni connexion à Internet.$\r$\n$\r$\nSi vous avez une version précédente, vos classes et vos parties sont conservées."
LangString Welcome ${LANG_GERMAN} "halli-qt wird nur für Sie installiert, ohne Administratorrechte und ohne Internet.$\r$\n$\r$\nFalls Sie eine frühere Version haben, bleiben Ihre Klassen und Spiele erhalten."
LangString OnDesktop ${LANG_ENGLISH} "Put a shortcut on the desktop"
LangString OnDesktop ${LANG_FRENCH} "Créer un raccourci sur le Bureau"
LangString OnDesktop ${LANG_GERMAN} "Verknüpfung auf dem Desktop anlegen"
LangString DataStays ${LANG_ENGLISH} "halli-qt will be removed. Your classes and games are kept."
LangString DataStays ${LANG_FRENCH} "halli-qt va être désinstallé. Vos classes et vos parties sont conservées."
LangString DataStays ${LANG_GERMAN} "halli-qt wird entfernt. Ihre Klassen und Spiele bleiben erhalten."
LangString StillOpen ${LANG_ENGLISH} "halli-qt is still open. Close it, then try again."
LangString StillOpen ${LANG_FRENCH} "halli-qt est encore ouvert. Fermez-le, puis réessayez."
LangString StillOpen ${LANG_GERMAN} "halli-qt ist noch geöffnet. Schließen Sie es und versuchen Sie es erneut."
LangString TooOld ${LANG_ENGLISH} "halli-qt needs Windows 10 or newer, 64-bit."
LangString TooOld ${LANG_FRENCH} "halli-qt nécessite Windows 10 ou plus récent, en 64 bits."
LangString TooOld ${LANG_GERMAN} "halli-qt benötigt Windows 10 oder neuer mit 64 Bit."

; A running program's file cannot be opened for writing.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, never the whole folder: /D= may have chosen one that holds other things.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\halli-qt.com"
  ${If} ${FileExists} "$INSTDIR\_internal\halli_qt\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${PROGRAM}"
  Delete "$INSTDIR\halli-qt.com"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
!macroend

Function PutOnDesktop
  CreateShortcut "$DESKTOP\halli-qt.lnk" "${PROGRAM}"
FunctionEnd

Section
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    SetErrorLevel 2
    Quit
  ${EndIf}
  !insertmacro RemoveProgram ; an old version's libraries must not mix with the new ones
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\halli-qt.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "halli-qt"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The halli-qt project"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${SIZE_KB}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\halli-qt.lnk"
  Delete "$DESKTOP\halli-qt.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
