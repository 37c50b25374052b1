/** A faultless story that has every kind of line. */
export const SAMPLE = `chapter The Lighthouse

character ines "Ines" color "#3a7bd5"
character keeper "{name}'s uncle" sprites old_man
var oil = 2
var name = "child"
var persistent seen = false

// Ines climbs the stairs.
scene stairs
  background tower with fade 1
  music wind-01 fade 2
  ambience sea
  show ines tired at left with dissolve
  title The first night
  ask name "Who goes there?"
  label landing
  ines (tired): So [i]many[/i] steps, {name}.
  + And more.
  choice
    keeper: Well?
    * {once if oil < 3} Fill the lamp
      set oil += 1
      jump .landing
    * Go on
      if seen
        > Again.
      sound bell
    * {else}
      effect shake
  if oil >= 2 and not visited(lamp)
    call lamp(oil)
  elif oil == 1
    wait 0.5
  else
    hide ines
  end dark "Lights Out"

scene lamp(left)
  show keeper
  > [if left > 2]Plenty[else]Some[/if] [cycle]left|to burn[/cycle].
  return
`;

export const SAMPLE_OPTIONS = {
  start: 'stairs',
  assets: [
    'backgrounds/tower.png',
    'music/wind-01.ogg',
    'sounds/sea.ogg',
    'sounds/bell.wav',
    'sprites/ines/tired.png',
    'sprites/old_man/calm.png',
  ],
};
