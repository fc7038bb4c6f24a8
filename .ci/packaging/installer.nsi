; The Windows installer: for one user, so that it needs no administrator.
; build.py defines VERSION, BUNDLE, ICON and OUTPUT.
Unicode true
!ifndef NSIS_WIN32_MAKENSIS
  Target amd64-unicode ; Debian's NSIS has it, and Wine then needs no 32-bit part
!endif
!include MUI2.nsh

!define PROGRAM "$INSTDIR\SVM Lab.exe"
!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\svm-lab"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"

Name "SVM Lab"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\SVM Lab"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString RUNNING ${LANG_ENGLISH} "SVM Lab is running. Close it, then try again."
LangString RUNNING ${LANG_SIMPCHINESE} "SVM Lab 正在运行。请先关闭，然后重试。"

; Only what the installer wrote: a scene that was saved in this folder stays.
!macro RemoveProgram
  again:
  ClearErrors
  Delete "$INSTDIR\svm-lab.exe"
  Delete "${PROGRAM}"
  IfErrors 0 closed
    MessageBox MB_RETRYCANCEL $(RUNNING) /SD IDCANCEL IDRETRY again
    Abort
  closed:
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
!macroend

!macro RefreshIcons
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  SetOutPath "$DOCUMENTS" ; the shortcut's working folder
  CreateShortcut "$SMPROGRAMS\SVM Lab.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.svmlab" "" "SVMLab.Scene"
  WriteRegStr HKCU "${CLASSES}\SVMLab.Scene" "" "SVM Lab scene"
  WriteRegStr HKCU "${CLASSES}\SVMLab.Scene\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\SVMLab.Scene\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegStr HKCU "${UNINSTALL}" DisplayName "SVM Lab"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
  !insertmacro RefreshIcons
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\SVM Lab.lnk"
  DeleteRegKey HKCU "${CLASSES}\.svmlab"
  DeleteRegKey HKCU "${CLASSES}\SVMLab.Scene"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro RefreshIcons
SectionEnd
