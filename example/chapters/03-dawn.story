chapter Dawn

// The last train is due, and the form still needs an answer: whose box is it?
scene first_light ^lp8alr
  background platform_dawn with fade 2
  ambience wind fade 3
  show wren calm at left
  show odile calm at right with dissolve
  > At ten to six she puts out the lamps, in order, as though they would be wanted again. ^wkuhvn
  sound bell
  odile: Line one, {name}. [i]Article, and how disposed of.[/i][if warmth >= 2] Take your time. I've held trains for less.[/if] ^02g71x
  choice
    > The box sits on the bench between the three of you. ^iqm9j1
    * {if knows_ledger and knows_rule} "He never lost it. He handed it in." ^mhrrx3
      jump regulation_twelve
    * "Returned to the owner's family." ^zaen4q
      jump sent_home
    * "I found nothing to report." ^4xyey3
      jump left_open

// The truth: the box was a present, from a man too shy to give it.
scene regulation_twelve ^roc6un
  you: Green is a finder's receipt. He had it made, he handed it in, and he asked about Regulation Twelve. Twice. ^yzx1oj
  wren (worried): What's Regulation Twelve? ^7769xn
  odile (moved): Ninety days. And then it belongs to the... ^t64hba
  > She stops. She has never in her life left a regulation unfinished. ^ly0dhn
  wren: So he was waiting for you to write. ^h4zy4u
  odile: And I was keeping it safe for him.[pause] Oh, the [i]stupid[/i] man. Oh, the pair of us. ^2fvmtd
  > She laughs until she has to hold on to the lamp post. Then she takes your pencil and signs for it, forty-one years late. ^1yrxgt
  show wren smile
  show odile smile with dissolve
  odile: Change at the junction for the sea. You'll sit with me, young man, and tell me how he washed up. ^o77j29
  background platform_dawn with dissolve 2
  > The last train leaves Vesper Halt four minutes late. There is nobody left to write it down. ^e29mbv
  end hers "Regulation Twelve"

// Odile completes her record, and Wren takes the box home.
scene sent_home ^thhf0w
  > She wraps it in the last of the brown paper, and takes a long time over the string. ^4yfjrb
  odile (smile): Six thousand and thirteen. That's everything. ^jukfec
  wren (worried): I could bring it to see you. If you'd like. ^kq5des
  if warmth >= 1
    odile: You might leave it behind, now and then. People do. ^bj5jm1
    wren (smile): I'm very forgetful. ^3u9yxb
  else
    odile (calm): No need. I know how it goes. ^k2g7b5
  background platform_dawn with dissolve 2
  > All the way down the mountain, under the noise of the wheels, somebody is whistling. ^7s6nqs
  end returned "Sent Home"

// The clerk looks the other way, and the office stays open.
scene left_open ^yac0g7
  odile (stern): That is a false return, {name}. ^unfipj
  you: It's a very small form. ^i0q6l2
  > Wren looks at the green card, and puts it back behind the photographs. ^d51byt
  wren (smile): I can't have described it properly. I'll have to come again. Is there a bus? ^99dwya
  odile (smile): Thursdays. It's dreadful. ^bgq5kd
  background platform_dusk with fade 2
  > They take up the rails in the spring. But walkers say that there is a lamp at Vesper Halt, and an office that keeps its hours. ^0hqbvs
  > It has one article outstanding. ^uvf7nk
  end open "One Article Outstanding"
