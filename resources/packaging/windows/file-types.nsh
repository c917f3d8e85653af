; Offers Cinque under "Open with", so that a go program keeps its claim to .sgf.

!macro AddFileTypes
  WriteRegStr SHCTX "Software\Classes\Cinque.Game" "" "Five-in-a-row game"
  WriteRegStr SHCTX "Software\Classes\Cinque.Game\DefaultIcon" "" "$INSTDIR\bin\cinque.exe,0"
  WriteRegStr SHCTX "Software\Classes\Cinque.Game\shell\open\command" "" '"$INSTDIR\bin\cinque.exe" "%1"'
  WriteRegStr SHCTX "Software\Classes\.sgf\OpenWithProgids" "Cinque.Game" ""
  WriteRegStr SHCTX "Software\Classes\.psq\OpenWithProgids" "Cinque.Game" ""
!macroend

!macro RemoveFileTypes
  DeleteRegKey SHCTX "Software\Classes\Cinque.Game"
  DeleteRegValue SHCTX "Software\Classes\.sgf\OpenWithProgids" "Cinque.Game"
  DeleteRegValue SHCTX "Software\Classes\.psq\OpenWithProgids" "Cinque.Game"
!macroend
