"""Plurals in English and French, of words in lower case and without accents.

Nothing is stemmed: two words go together only when one is the plural of the other, so "canes" is
not "can" and "princess" is not "prince". A child's "mouses" or "chevals" counts as a plural.
"""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _pairs(text: str) -> tuple[tuple[str, str], ...]:
    return tuple((one, many) for one, _, many in (pair.partition("/") for pair in text.split()))


# These only look like plurals: "bus" is not several "bu". In English they take "-es".
_TAKING_ES = _words("""
    abacus alias amaryllis apparatus asparagus atlas axis bias biceps bonus bus cactus campus
    canvas chaos chorus christmas chrysalis circus citrus cosmos crocus cumulus cyclops diplodocus
    discus eucalyptus focus fungus gas genius hibiscus hippopotamus ibis iris lens lotus mantis
    mars metropolis minibus minus nautilus nucleus oasis octopus pancreas papyrus pegasus pelvis
    platypus plus radius rhinoceros rhombus sinus status stegosaurus tennis terminus thermos
    thesaurus trellis triceps triceratops tyrannosaurus uranus venus virus walrus zeus
""")

# Nor is "maïs" several "mai"; and these take nothing, so "fraises" is not several "frais".
_SINGULARS = _TAKING_ES | _words("""
    abces abus acces affreux albatros alors amas amoureux ananas anchois anglais anis apres as
    autobus avis bas biais bois bras brebis cabas cadenas cambouis canevas carquois cas cassis
    cervelas chamois chassis chinois clafoutis colis compas concours corps coulis couscous creux
    croquis cypres dans debris dehors dessous dessus deux devis discours dos enclos engrais envers
    faux fois fracas frais francais gars gaulois gens glas gras gris gros hachis harnais has
    hautbois heros heureux his houx intrus is jamais japonais jus lilas logis lys mais maquis
    marais marquis matelas mauvais moins mois news nounours obus os ours palais palmares panais
    paradis parcours pardessus pas pays permis pilotis poids pois pouls printemps proces progres
    propos puis puits putois radis rebus refus relais repas repos rubis sans secours sens souris
    species succes talus tamis tapis tas taudis taux temps this tiers tournevis travers treillis
    tres trois univers us velours verglas vernis vieux vis was yes
""")

# These belong to "leaf" and "life", and not to "leave" and "live".
_IRREGULAR_ONLY = _words("leaves lives halves calves shelves thieves dies")

_WHOLE_WORDS = {
    "en": _pairs("""
        ox/oxen die/dice penny/pence louse/lice elf/elves life/lives quiz/quizzes fez/fezzes
        bus/busses gas/gasses axis/axes chilli/chillies chili/chilies cyclops/cyclopes
        index/indices vertex/vertices apex/apices vortex/vortices matrix/matrices helix/helices
        appendix/appendices cactus/cacti fungus/fungi octopus/octopi radius/radii nucleus/nuclei
        hippopotamus/hippopotami rhombus/rhombi abacus/abaci locus/loci focus/foci torus/tori
        crocus/croci papyrus/papyri stylus/styli nautilus/nautili platypus/platypi
        syllabus/syllabi stimulus/stimuli antenna/antennae larva/larvae pupa/pupae alga/algae
        formula/formulae vertebra/vertebrae nebula/nebulae amoeba/amoebae parabola/parabolae
        supernova/supernovae bacterium/bacteria aquarium/aquaria stadium/stadia datum/data
        medium/media trapezium/trapezia maximum/maxima minimum/minima spectrum/spectra
        podium/podia millennium/millennia curriculum/curricula gymnasium/gymnasia
        phenomenon/phenomena criterion/criteria automaton/automata cherub/cherubim
        passerby/passersby
    """),
    "fr": _pairs("""
        oeil/yeux ciel/cieux aieul/aieux ail/aulx bail/baux corail/coraux email/emaux
        soupirail/soupiraux travail/travaux vantail/vantaux vitrail/vitraux bijou/bijoux
        caillou/cailloux chou/choux genou/genoux hibou/hiboux joujou/joujoux pou/poux
        monsieur/messieurs madame/mesdames mademoiselle/mesdemoiselles bonhomme/bonshommes
        gentilhomme/gentilshommes monseigneur/messeigneurs etau/etaux gruau/gruaux
        esquimau/esquimaux materiau/materiaux maximum/maxima minimum/minima scenario/scenarii
        choufleur/chouxfleurs sandwich/sandwiches match/matches
    """),
}

# These change at the end of a longer word too: snowmen, bookshelves, superheroes.
_ENDINGS = {
    "en": _pairs("""
        man/men child/children person/people foot/feet tooth/teeth goose/geese mouse/mice
        woodlouse/woodlice knife/knives wife/wives leaf/leaves loaf/loaves sheaf/sheaves
        wolf/wolves shelf/shelves self/selves half/halves calf/calves scarf/scarves dwarf/dwarves
        wharf/wharves thief/thieves hoof/hooves roof/rooves kerchief/kerchieves hedron/hedra
        saurus/sauri sis/ses eau/eaux potato/potatoes tomato/tomatoes hero/heroes echo/echoes
        volcano/volcanoes mosquito/mosquitoes domino/dominoes mango/mangoes ingo/ingoes
        ado/adoes torpedo/torpedoes buffalo/buffaloes halo/haloes
        cargo/cargoes zero/zeroes banjo/banjoes bongo/bongoes dodo/dodoes dillo/dilloes
        otto/ottoes gecko/geckoes lasso/lassoes fresco/frescoes veto/vetoes
    """),
    "fr": _pairs("eau/eaux yau/yaux eu/eux al/aux man/men"),
}

# The endings above would make other words of these: "bals" are not "baux".
_REGULAR = _words(
    "bal cal pal etal carnaval chacal festival recital regal oman assis cassis chassis rassis"
)


def _regular_plurals(word: str, language: str) -> set[str]:
    if language == "fr":
        return set() if word.endswith(("s", "x", "z")) else {word + "s"}
    if word.endswith("s"):
        return {word + "es"} if _takes_es(word) else set()
    if word.endswith(("x", "z", "sh")):
        return {word + "es"}
    if word.endswith("ch"):
        return {word + "es", word + "s"}
    if word.endswith("y") and len(word) > 2 and word[-2] not in "aeiou":
        return {word[:-1] + "ies", word + "s"}
    return {word + "s"}


def _takes_es(word: str) -> bool:
    if word in _SINGULARS:
        return word in _TAKING_ES
    # Not "hous" and "houses".
    return word.endswith(("ss", "us")) and not word.endswith(("ous", "aus"))


def plurals(word: str, language: str) -> set[str]:
    """Return every plural of a word."""
    found = _regular_plurals(word, language) - _IRREGULAR_ONLY
    if word not in _REGULAR:
        found |= {
            word.removesuffix(one) + many for one, many in _ENDINGS[language] if word.endswith(one)
        }
    found -= _SINGULARS
    return found | {many for one, many in _WHOLE_WORDS[language] if one == word}


def singulars(word: str, language: str) -> set[str]:
    """Return every word of which this one is a plural."""
    candidates = {word[:-1], word[:-2], word[:-3] + "y"}
    candidates |= {one for one, many in _WHOLE_WORDS[language] if many == word}
    candidates |= {
        word.removesuffix(many) + one for one, many in _ENDINGS[language] if word.endswith(many)
    }
    return {one for one in candidates if one and word in plurals(one, language)}
