<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Games of go have the same ending, and stay with their own programs. -->
  <mime-type type="application/x-gomoku-sgf">
    <comment>Five-in-a-row game (SGF)</comment>
    <comment xml:lang="it">Partita di cinque in fila (SGF)</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="cinque"/>
    <glob pattern="*.sgf"/>
    <magic priority="60">
      <match type="string" value="(;" offset="0:8">
        <match type="string" value="GM[4]" offset="0:256"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-gomoku-psq">
    <comment>Five-in-a-row game (Piskvork)</comment>
    <comment xml:lang="it">Partita di cinque in fila (Piskvork)</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="cinque"/>
    <glob pattern="*.psq"/>
    <magic>
      <match type="string" value="Piskvorky " offset="0"/>
    </magic>
  </mime-type>
</mime-info>
