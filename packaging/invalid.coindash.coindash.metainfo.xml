<?xml version="1.0" encoding="UTF-8"?>
<!-- The id must be a domain in reverse. The project has none, so it uses the reserved .invalid. -->
<component type="desktop-application">
  <id>invalid.coindash.coindash</id>
  <name>Coin Dash</name>
  <summary>Take every coin, touch nothing, beat your ghost</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Coin Dash is a time trial about routes. Each coin recharges your dash, so a good
      line through a level becomes one unbroken chain of dashes.
    </p>
    <ul>
      <li>A campaign with medals, and the ghost of your best run to race</li>
      <li>A new level every day, the same for everyone</li>
      <li>Classic, the plain original, and Swarm, an endless score attack</li>
      <li>A level editor, and replays that are one small text file</li>
    </ul>
  </description>
  <launchable type="desktop-id">coindash.desktop</launchable>
  <provides>
    <binary>coindash</binary>
    <mediatype>text/x-coindash</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
