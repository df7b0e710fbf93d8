@echo off
rem Makes a double-click on a .wkr file start the wallkick.exe beside this script, for you alone.
rem Run it again if you move the folder.
reg add "HKCU\Software\Classes\Wallkick.Replay" /ve /d "Wallkick replay" /f
reg add "HKCU\Software\Classes\Wallkick.Replay\DefaultIcon" /ve /d "%~dp0wallkick.exe,0" /f
rem The carets keep cmd from pairing these quotes wrongly, which would expose an ampersand in the path.
reg add "HKCU\Software\Classes\Wallkick.Replay\shell\open\command" /ve /d ^"\"%~dp0wallkick.exe\" \"%%1\"^" /f
reg add "HKCU\Software\Classes\.wkr" /ve /d "Wallkick.Replay" /f
pause
