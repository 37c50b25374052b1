chapter آخری گاڑی

character آپا "زہرہ آپا" color "#f2b866" sprites odile ^1peikn
character نور "نور" color "#7fd1c0" sprites wren ^yphbe7

var نام = "مسافر" ^1b2iq2
var بھروسا = 0 ^x9x7gf

// ڈاکیا ایک ایسا خط لے کر پہاڑی اسٹیشن پہنچتا ہے جو تیس برس سے راستے میں ہے۔
scene اسٹیشن ^ox5jwt
  background platform_dusk with fade
  ambience wind fade 2
  title آخری گاڑی ^w3d3un
  > گاڑی آپ کو اتار کر دھند میں گم ہو گئی۔ تھیلے میں بس ایک خط باقی ہے۔ ^7m241d
  + اس پر تیس برس پرانی مہر لگی ہے۔ ^vovrp9
  show نور calm at left with dissolve
  ask نام "لڑکی لالٹین اونچی کرتی ہے۔ آپ کا نام؟" ^7feq7d
  نور: {نام}، آپ [b]بہت[/b] دیر سے آئے ہیں۔ آپا روز ایک پیالی چائے زیادہ بناتی ہیں۔ ^p8y5cc
  choice
    نور (worried): کوئی بری خبر تو نہیں؟ ^mowmfp
    * معلوم نہیں۔ میں دوسروں کے خط نہیں پڑھتا۔ ^6y9rkm
      set بھروسا += 1
      نور (smile): پھر تو آپ کو چائے ضرور ملے گی۔ ^48wsny
    * اتنی پرانی خبر اب کیا بری ہو گی؟ ^argm8y
      نور: جس نے سنی ہی نہ ہو، اس کے لیے تو نئی ہے۔ ^qm51bi
  jump دفتر

// زہرہ آپا لکھائی پہچان لیتی ہیں۔
scene دفتر ^szgd1l
  background office with dissolve
  music lamplight fade 2
  show آپا calm at right with dissolve
  آپا: یہ میرے بھائی کی لکھائی ہے۔ لڑ کر گیا تھا۔ میں سمجھی، اس نے کبھی لکھا ہی نہیں۔ ^gx219n
  if بھروسا > 0
    آپا (moved): میری عینک نہیں مل رہی، {نام}۔ تم پڑھ دو گے؟ ^hjpr5p
    > عینک ان کے ہاتھ میں ہے۔ ^1fqswm
  choice
    * {if بھروسا > 0} خط پڑھ کر سنائیں ^b2er6l
      > «آپا، غلطی میری تھی۔ جب جی چاہے چلی آنا۔ میں گھر نہیں بدلوں گا۔» ^ht7x8e
      jump صبح
    * خط میز پر رکھ دیں ^i10tiw
      آپا (smile): تیس برس ٹھہرا ہے، چائے ختم ہونے تک اور ٹھہر لے گا۔ بیٹھو۔ ^tujk11
      end چائے "دوسری پیالی"

// پہلی بار اسٹیشن ماسٹر خود ٹکٹ خریدتی ہے۔
scene صبح ^b04tml
  background platform_dawn with fade
  sound bell
  show نور smile at left
  show آپا smile at right with dissolve
  نور: اور اگر انہوں نے گھر بدل لیا ہو؟ ^71x97f
  آپا: وہ؟ اس ضدی نے تو کبھی اپنی بات نہیں بدلی۔ ^2fsl2v
  > عمر بھر دوسروں کو جھنڈی دکھانے والی آج کھڑکی کے پاس بیٹھی ہے۔ ^kdgdge
  end سفر "جواب"
