; The Windows installer. windows.py compiles it, and defines the names that are not defined here.

; NSIS for Windows makes only 32-bit installers, which Windows runs and a 64-bit Wine does not.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include WordFunc.nsh

!define APP "$INSTDIR\${NAME}.exe"
!define COMMAND "$INSTDIR\scc-companion.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\scc-companion"

Name "${NAME}"
OutFile "${INSTALLER}"
BrandingText "${NAME} ${VERSION}"
ManifestDPIAware true
RequestExecutionLevel user
AllowSkipFiles off
; The family's data is elsewhere, in $LOCALAPPDATA\scc-companion.
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_WELCOMEPAGE_TITLE "${NAME} ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(ReadyTitle)"
!define MUI_FINISHPAGE_TEXT "$(Ready)"
!define MUI_FINISHPAGE_RUN "${APP}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; NSIS picks the language of Windows, or else the first. Machine-translated.
!insertmacro MUI_LANGUAGE English
LangString Welcome 0 "Scorekeeper, opponent, teacher and print shop for the dice game Ship, Captain, Crew.$\n$\nIt is installed for you alone, and needs no administrator. Any saved games are kept."
LangString ReadyTitle 0 "Ready to play"
LangString Ready 0 "${NAME} is in the Start menu."
LangString DataStays 0 "This removes ${NAME}. Your games, players and settings stay on this computer."
LangString CloseIt 0 "${NAME} is open. Close it, then try again. Your game is saved."
LangString TooOld 0 "${NAME} needs Windows 10 or 11."

!insertmacro MUI_LANGUAGE German
LangString Welcome 0 "Punktezähler, Gegner, Lehrer und Druckerei für das Würfelspiel Schiff, Kapitän, Crew.$\n$\nDie App wird nur für Sie installiert und braucht keinen Administrator. Gespeicherte Spiele bleiben erhalten."
LangString ReadyTitle 0 "Bereit zum Spielen"
LangString Ready 0 "${NAME} steht im Startmenü."
LangString DataStays 0 "${NAME} wird entfernt. Ihre Spiele, Spieler und Einstellungen bleiben auf diesem Computer."
LangString CloseIt 0 "${NAME} ist geöffnet. Schließen Sie die App und versuchen Sie es noch einmal. Ihr Spiel ist gespeichert."
LangString TooOld 0 "${NAME} braucht Windows 10 oder 11."

!insertmacro MUI_LANGUAGE Spanish
LangString Welcome 0 "Marcador, rival, maestro e imprenta para el juego de dados Barco, Capitán, Tripulación.$\n$\nSe instala solo para usted y no necesita un administrador. Las partidas guardadas se conservan."
LangString ReadyTitle 0 "Todo listo para jugar"
LangString Ready 0 "${NAME} está en el menú Inicio."
LangString DataStays 0 "Se quitará ${NAME}. Sus partidas, jugadores y ajustes se quedan en este equipo."
LangString CloseIt 0 "${NAME} está abierto. Ciérrelo y vuelva a intentarlo. Su partida está guardada."
LangString TooOld 0 "${NAME} necesita Windows 10 u 11."

!insertmacro MUI_LANGUAGE French
LangString Welcome 0 "Marqueur, adversaire, professeur et imprimerie pour le jeu de dés Bateau, Capitaine, Équipage.$\n$\nL’application est installée pour vous uniquement, sans administrateur. Les parties enregistrées sont conservées."
LangString ReadyTitle 0 "Prêt à jouer"
LangString Ready 0 "${NAME} se trouve dans le menu Démarrer."
LangString DataStays 0 "${NAME} va être supprimé. Vos parties, joueurs et réglages restent sur cet ordinateur."
LangString CloseIt 0 "${NAME} est ouvert. Fermez-le, puis réessayez. Votre partie est enregistrée."
LangString TooOld 0 "${NAME} nécessite Windows 10 ou 11."

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The authors of ${NAME}"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

; A running program cannot be opened for writing. A silent run gives up, with status 2.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseIt)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Takes the folder off the user's Path, then adds ADDITION. NSIS would cut a long Path, so that is left alone.
!macro EditPath ADDITION
    System::Call 'advapi32::RegGetValueW(p 0x80000001, w "Environment", w "Path", i 0x1000FFFF, p 0, p 0, *i 0 r1)'
    IntOp $1 $1 / 2
    StrLen $2 ";;${ADDITION};"
    IntOp $1 $1 + $2
    ${If} $1 < ${NSIS_MAX_STRLEN}
        ReadRegStr $0 HKCU Environment Path
        ${WordReplace} ";$0;" ";$INSTDIR;" ";" "+" $0
        StrCpy $0 $0 -1 1
        !if "${ADDITION}" != ""
            StrCpy $1 $0 "" -1
            ${If} $1 == ""
            ${OrIf} $1 == ";"
                StrCpy $0 "$0${ADDITION}$1"
            ${Else}
                StrCpy $0 "$0;${ADDITION}"
            ${EndIf}
        !endif
        ${If} $0 == ""
            DeleteRegValue HKCU Environment Path
        ${Else}
            WriteRegExpandStr HKCU Environment Path $0
        ${EndIf}
        SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
    ${EndIf}
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro WaitUntilClosed "${APP}"
    !insertmacro WaitUntilClosed "${COMMAND}"
    ; Only the older version knows its own files, and one left behind could be loaded by mistake.
    ${If} ${FileExists} "${UNINSTALLER}"
        ExecWait '"${UNINSTALLER}" /S /FILESONLY _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    WriteUninstaller "${UNINSTALLER}"
    File /r "${FILES}"
    CreateShortcut "${SHORTCUT}" "${APP}"
    !insertmacro EditPath "$INSTDIR"

    WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${APP}"
    WriteRegStr HKCU "${ENTRY}" Publisher "${NAME}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"${UNINSTALLER}"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed "${APP}"
    !insertmacro WaitUntilClosed "${COMMAND}"
    !include "${REMOVAL}"

    ; An upgrade keeps the shortcut, and so its place if the user has pinned it.
    ClearErrors
    ${GetOptions} $CMDLINE /FILESONLY $0
    ${If} ${Errors}
        Delete "${SHORTCUT}"
        !insertmacro EditPath ""
        DeleteRegKey HKCU "${ENTRY}"
        Delete "${UNINSTALLER}"
        SetOutPath "$TEMP"
        RMDir "$INSTDIR"
    ${EndIf}
SectionEnd
