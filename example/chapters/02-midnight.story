chapter Midnight

// Odile has returned everything that was ever lost here, except for one music box.
scene the_office ^dh74mv
  background office with fade 1
  music lamplight fade 2
  ambience stop fade 2
  > You expected umbrellas. There are only shelves, and on the shelves only labels. ^0vnazx
  show odile calm at right
  show wren calm at left with dissolve
  odile: Six thousand and twelve articles, all sent home. I once traced a man to Lisbon by his glove. ^czbceg
  > One thing is left: a walnut music box, with [b]A.W.[/b] on the lid and no dust on it anywhere. ^srkg84
  odile: He surveyed the tunnel, one summer. He missed the evening train eleven times. ^who6kr
  wren (smile): Grandad? He was early for his own operation. ^1eyjw1
  odile (moved): Was he. ^7go8o7
  odile: I came back from my day off, and he had gone, and that was on the shelf. ^ndc1xi
  wren (calm): You found a man in [i]Lisbon[/i]. We're in the phone book. ^7p07zr
  odile (stern): If I had posted it, he would have had no reason to come for it. ^3zhk6j
  > She goes to see about the kettle, which needs no seeing about. ^5grojg
  hide odile with dissolve
  jump the_long_night

// The clerk may look around. The ledger and the rule book each hold half of the truth.
scene the_long_night ^8yngd8
  label looking ^cwcuh5
  choice
    > [sequence]The stove ticks. You have all night.|The lamp burns lower.|Somewhere, snow slides off a roof.[/sequence] ^4so7zs
    * {once} Read the ledger ^xeywdg
      set knows_ledger = true
      > Forty-one years of Odile's upright hand, and one September day in somebody else's. It is the only page that has never been thumbed. ^q4e4z7
      > [i]Music box, walnut. Handed in by a Mr Weiss, who asked twice about Reg. 12. Finder's receipt issued (green).[/i] ^y28gj6
      > You look at the card in Wren's hand. Claim tickets are white. ^sj1b2d
      jump .looking
    * {once} Open the rule book ^143xlf
      set knows_rule = true
      > It is the edition that Head Office withdrew for being readable. ^nzgvfo
      > [i]12. An article unclaimed after ninety days shall belong to the stationmaster.[/i] ^n290t0
      jump .looking
    * {once} Take Odile half of your sandwich ^aqb5a5
      set warmth += 1
      call the_kettle ^wz50mr
      jump .looking
    * Wait for morning ^vzqan7
      > You write the date on your form, and then, for something to do, underline it. ^y0ujrg
  jump small_hours

// Wren remembers a habit of his grandfather's that he never understood.
scene small_hours ^mxadxg
  > Around three, Wren gives up pretending to sleep on the parcels scale. ^la7tat
  wren (calm): Sixty-four kilos. I'd go second class, apparently. ^qrh8oy
  you: What was he like? ^ml8tsl
  wren: Tidy. Kind, in a way you only noticed afterwards. You'd find that your bicycle had stopped squeaking. ^zzof9q
  wren (smile): He never gave anyone a present in his life. He just left things where you'd trip over them. ^cst4av
  wren (calm): He married Gran at forty, and they were happy. I want that written down, if you're writing things down. ^vth0e5
  you: I have four lines. ^uiup0g
  wren: Only, every December he'd go out to meet the postman. In slippers, in the snow, all the way to the gate. ^mzwgzq
  wren (worried): And then he'd come back in and say, [i]well, it's a busy time for them[/i], and do the washing-up. ^k91o5b
  if knows_rule
    > You count ninety days on from September, and then, not liking the answer, count them again. ^8kffk0
  else
    > It sounds like the sort of thing that would make sense to somebody. ^xz63bk
  wren: I thought that if I came all this way, there'd be something of his that explained him. ^3ly8t8
  + I didn't expect it to have a [i]custodian[/i]. ^gqkba3
  > In the back room the kettle, which boiled some hours ago, is being polished. ^vmz8d1
  jump the_tune

// A quiet minute with Odile.
scene the_kettle ^sa9gsg
  show odile calm at right with dissolve
  odile: Egg. They sent you to close a railway on [i]egg[/i]. ^t9mwgy
  you: Where will you go? ^yf1l8q
  odile: I have a sister by the sea. I've told half the valley how to get there. ^5b6y8h
  odile (smile): I'm said to make it sound quite easy. ^652rr7
  hide odile with dissolve
  return

// Wren cannot describe the box, but he knows what it plays.
scene the_tune ^xv90js
  show odile stern at right with dissolve
  odile: A claimant must describe the contents. I have never opened it, so we shall both find out. ^yo600l
  wren (worried): I don't know what it plays. I don't know anything. He wasn't a talker, he just washed up and hummed. ^dy51ho
  music stop fade 2
  > He hums it, to show how little it is. Five notes up, and a long way round to get down again. ^kwuih7
  > Odile lifts the lid. ^ybkh5d
  music music_box
  show odile moved
  show wren smile with dissolve 1.5
  > Five notes up. ^0jo78h
  odile: That's mine. I used to whistle it, doing the lamps.[pause] I didn't think it [i]was[/i] a tune. ^6kwbhc
  jump first_light
