<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-coindash">
    <comment>Coin Dash level or replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="coindash"/>
    <glob pattern="*.dash"/>
    <magic>
      <match type="string" offset="0" value="coindash:"/>
    </magic>
  </mime-type>
</mime-info>
