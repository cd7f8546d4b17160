"""The small words that tell a sentence from a pair of words or a name."""

from chain_game.language.grammar import word_set

# Nearly every sentence has one of these, and hardly any pair or name does.
OF_A_SENTENCE = word_set(
    "i me my mine myself you your yours yourself he him his she her hers it its we us our ours "
    "they them their theirs this that these those there here "
    "am is are was were be been being do does did have has had can could will would shall should "
    "may might must not never let got going "
    "what who whose why where when which how if because than too very really just"
)
JOINING = word_set("a an the and or of")
PARTICLES = word_set(
    "to in on at up down out off over for from with by about into back away around round as so "
    "but all some any no yes now then again more one"
)
FAMILY = word_set(
    "mum mom mummy mommy mam mama mother dad daddy papa father grandma grandpa granny gran "
    "grandad granddad gramps nana nan nanna nanny pop pops grampa gramma oma opa abuela abuelo"
)
ENDEARMENTS = word_set("dear love darling")
OPINIONS = word_set(
    "good great nice fine cool fair right wrong bad easy hard tough tricky fun funny silly boring "
    "weird awful awesome amazing crazy mad nuts odd rubbish lame dumb stupid rough brutal unreal "
    "insane better worse best torture nonsense brilliant fantastic terrific different simple "
    "harder easier difficult impossible ridiculous unfair slow fast close tense strange obvious "
    "true clever lovely perfect excellent lucky unlucky poor naughty hungry tired bored next"
)
# What is called across a room.
EXCLAIMED = word_set(
    "wow whoa woah yay ouch ow oops whoops ugh aw aww ooh oh ha haha hey hi hello yuck gosh god "
    "goodness dear darn damn shh shush thanks thank please sorry okay ok well yeah yep nope nah "
    "mhm mmhm uhhuh huh come look listen sit stop wait hold hurry careful quiet quick shut "
    "boy girl honey sweetie sweetheart darling dude guys "
    "everyone everybody nobody somebody someone alexa"
)
