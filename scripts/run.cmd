@echo off
rem Double-click to set up whatever is missing, then serve. Untried on Windows.
setlocal

set "PYTHON=py -3"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul || set "PYTHON=python"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul || goto no_python

%PYTHON% "%~dp0prepare.py" || goto failed
"%~dp0..\.venv\Scripts\tablee.exe" serve %* || goto failed
exit /b 0

:no_python
echo Tablee needs Python 3.11 or later: https://www.python.org/downloads/

:failed
pause
exit /b 1
