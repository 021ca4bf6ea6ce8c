@echo off
rem Runs the editor or a command under the name that it has on other systems.
"%~dp0..\orrery-cli.exe" %*
