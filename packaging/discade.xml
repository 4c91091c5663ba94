<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-discade-cartridge">
    <comment>Discade cartridge</comment>
    <glob pattern="*.cart"/>
    <magic>
      <match type="string" offset="0" value="\x89DCART"/>
    </magic>
  </mime-type>
</mime-info>
