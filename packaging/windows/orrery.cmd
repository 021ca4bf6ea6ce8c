@echo off
rem Runs the editor or a command with the Java that comes with Orrery.
"%~dp0..\runtime\bin\java.exe" "@%~dp0java-options" -XX:+UseParallelGC "-Dorrery.command=%~f0" -cp "%~dp0*" %ORRERY_JAVA_OPTIONS% org.orrery.app.Main %*
