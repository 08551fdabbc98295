<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-nonet">
    <comment>Nonet puzzle</comment>
    <comment xml:lang="de">Nonet-Rätsel</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.nonet"/>
  </mime-type>
  <mime-type type="application/x-sudoku">
    <comment>Sudoku puzzle</comment>
    <comment xml:lang="de">Sudoku-Rätsel</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdm"/>
    <!-- Scheme programs have the better claim to this one. -->
    <glob pattern="*.ss" weight="20"/>
  </mime-type>
  <mime-type type="application/x-opensudoku">
    <comment>OpenSudoku collection</comment>
    <comment xml:lang="de">OpenSudoku-Sammlung</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
</mime-info>
