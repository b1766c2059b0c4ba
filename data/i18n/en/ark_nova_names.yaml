card:
  101: Species Diversity
  102: Habitat Diversity
  103: Africa
  104: Americas
  105: Australia
  106: Asia
  107: Europe
  108: Primates
  109: Reptiles
  110: Predators
  111: Herbivores
  112: Birds
  113: Bavarian Forest National Park
  114: Yosemite National Park
  115: Angthong National Park
  116: Serengeti National Park
  117: Blue Mountains National Park
  118: Savanna
  119: Low Mountain Range
  120: Bamboo Forest
  121: Sea Cave
  122: Jungle
  123: Bird Breeding Program
  124: Predator Breeding Program
  125: Reptile Breeding Program
  126: Herbivore Breeding Program
  127: Primate Breeding Program
  128: Aquatic
  129: Geological
  130: Small Animals
  131: Large Animals
  132: Research
  201: Science Lab
  202: Spokesperson
  203: Veterinarian
  204: Science Museum
  205: Gorilla Field Research
  206: Medical Breakthrough
  207: Basic Research
  208: Science Library
  209: Technology Institute
  210: Expert on the Americas
  211: Expert on Europe
  212: Expert on Australia
  213: Expert on Asia
  214: Expert on Africa
  215: Breeding Cooperation
  216: Talented Communicator
  217: Engineer
  218: Breeding Program
  219: Diversity Researcher
  220: Federal Grants
  221: Archaeologist
  222: Release of Patents
  223: Science Institute
  224: Migration Recording
  225: Quarantine Lab
  226: Foreign Institute
  227: WAZA Special Assignment
  228: WAZA Small Animals Program
  229: Expert in Small Animals
  230: Expert in Large Animals
  231: "Sponsorship: Primates"
  232: "Sponsorship: Reptiles"
  233: "Sponsorship: Vultures"
  234: "Sponsorship: Lions"
  235: "Sponsorship: Elephants"
  236: Primatologist
  237: Herpetologist
  238: Ornithologist
  239: Expert in Predators
  240: Expert in Herbivores
  241: Hydrologist
  242: Geologist
  243: Meerkat Den
  244: Penguin Pool
  245: Aquarium
  246: Cable Car
  247: Baboon Rock
  248: Rhesus Monkey Park
  249: Barred Owl Hut
  250: Sea Turtle Tank
  251: Polar Bear Exhibit
  252: Spotted Hyena Compound
  253: Okapi Stable
  254: Zoo School
  255: Adventure Playground
  256: Water Playground
  257: Side Entrance
  258: Native Seabirds
  259: Native Lizards
  260: Native Farm Animals
  261: Guided School Tours
  262: Explorer
  263: WAZA Large Animal Program
  264: Free-Range New World Monkeys
  401: Cheetah
  402: Lion
  403: Leopard
  404: Caracal
  405: Fennec Fox
  406: Siberian Tiger
  407: Sumatran Tiger
  408: Sloth Bear
  409: Sun Bear
  410: Yellow-Throated Marten
  411: Grizzly Bear
  412: Jaguar
  413: Cougar
  414: South American Coati
  415: Raccoon
  416: Eurasian Brown Bear
  417: Wolf
  418: Eurasian Lynx
  419: European Badger
  420: Stoat
  421: New Zealand Fur Seal
  422: Australian Sea Lion
  423: New Zealand Sea Lion
  424: Australian Dingo
  425: Tasmanian Devil
  426: African Bush Elephant
  427: White Rhinoceros
  428: Giraffe
  429: Grevy's Zebra
  430: Pygmy Hippopotamus
  431: Asian Elephant
  432: Indian Rhinoceros
  433: Giant Panda
  434: Red Panda
  435: Malayan Tapir
  436: American Bison
  437: Muskox
  438: Reindeer
  439: Lama
  440: Mountain Tapir
  441: European Bison
  442: Moose
  443: Red Deer
  444: Alpine Ibex
  445: Crested Porcupine
  446: Dugong
  447: Red Kangaroo
  448: Koala
  449: Platypus
  450: Common Wombat
  451: Proboscis Monkey
  452: Senegal Bushbaby
  453: Collared Mangabey
  454: Ring-Tailed Lemur
  455: Mantled Guereza
  456: Barbary Macaque
  457: Mandrill
  458: Japanese Macaque
  459: Red-Shanked Douc
  460: Dusky Leaf Monkey
  461: Horsfield's Tarsier
  462: Northern Plains Gray Langur
  463: Panamanian White-Faced Capuchin
  464: Brown Spider Monkey
  465: Golden Lion Tamarin
  466: Bolivian Red Howler
  467: Ecuadorian Squirrel Monkey
  468: Cotton-Top Tamarin
  469: Nile Crocodile
  470: Western Green Mamba
  471: African Spurred Tortoise
  472: Rock Monitor
  473: Common Agama
  474: Indian Rock Python
  475: King Cobra
  476: Komodo Dragon
  477: Veiled Chameleon
  478: Chinese Water Dragon
  479: American Alligator
  480: Broad-Snouted Caiman
  481: Galápagos Giant Tortoise
  482: Anaconda
  483: Boa Constrictor
  484: European Pond Turtle
  485: Common European Adder
  486: Common Wall Lizard
  487: European Grass Snake
  488: Slow Worm
  489: Saltwater Crocodile
  490: Gould's Monitor
  491: Frilled Lizard
  492: Inland Taipan
  493: Thorny Devil
  494: African Ostrich
  495: Secretary Bird
  496: Marabou
  497: Lesser Flamingo
  498: Shoebill
  499: Cinereous Vulture
  500: Long-Billed Vulture
  501: Indian Peafowl
  502: Great Hornbill
  503: Snowy Owl
  504: Andean Condor
  505: Bald Eagle
  506: King Vulture
  507: Greater Rhea
  508: Scarlet Macaw
  509: Golden Eagle
  510: White Stork
  511: Greater Flamingo
  512: Eurasian Eagle-Owl
  513: Barn Owl
  514: Emu
  515: Australian Pelican
  516: Northern Cassowary
  517: Laughing Kookaburra
  518: Lesser Bird-of-Paradise
  519: Domestic Goat
  520: Sheep
  521: Horse
  522: Donkey
  523: Domestic Rabbit
  524: Mangalica
  525: Guinea Pig
  526: Alpaca
  527: Coconut Lorikeet
  528: Bennett's Wallaby
  final_1: Large Animal Zoo
  final_2: Small Animal Zoo
  final_3: Research Zoo
  final_4: Architectural Zoo
  final_5: Conservation Zoo
  final_6: Naturalists' Zoo
  final_7: Favorite Zoo
  final_8: Sponsored Zoo
  final_9: Diverse Species Zoo
  final_10: Climbing Park
  final_11: Aquatic Park
  529: Magnificent Sea Anemone
  530: Orange Clownfish
  531: Palette Surgeonfish
  532: Zooplankton
  533: Blackside Hawkfish
  534: Southern Blue-Ringed Octopus
  535: Sharknose Goby
  536: Longhorn Cowfish
  537: Blackbar Triggerfish
  538: Devil Firefish
  539: American Whitespotted Filefish
  540: Guineafowl Puffer
  541: Bluespotted Ribbontail Ray
  542: Humphead Wrasse
  543: Coastal Manta Ray
  544: Caribbean Reef Shark
  545: Longcomb Sawfish
  546: Sand Tiger Shark
  547: Mediterranean Rainbow Wrasse
  548: Lined Seahorse
  549: Common Octopus
  550: Compass Jellyfish
  551: Loggerhead Sea Turtle
  552: Green Sea Turtle
  553: Tambaqui
  554: African Penguin
  555: Golden Snub-Nosed Monkey
  556: Wolverine
  557: Vietnamese Pot-Bellied Pig
  558: Northern Muriqui
  559: Coquerel's Sifaka
  560: Brahminy Kite
  265: Franchise Business
  266: Marine Biologist
  267: Farm Cat
  268: Conference on Europe
  269: Conference on Australia
  270: Marine Research Expedition
  271: Excavation Site
  272: Expansion Area
  273: Publications
  274: Mascot Statue
  275: Horse Whisperer
  276: Landscape Gardener
  277: Field Research Type D Orcas
  278: Amazon House
  279: Underwater Tunnel
  280: Reconstruction
  133: Sea Animals
  134: Predator Management Plan
  135: Bird Management Plan
  136: Reptile Management Plan
  137: Herbivore Management Plan
  138: Sea Animal Management Plan
  139: Primate Management Plan
  final_12: Designer Zoo
  final_13: Specialized Habitat Zoo
  final_14: Specialized Species Zoo
  final_15: Catered Picnic Areas
  final_16: Accessible Zoo
  final_17: International Zoo
map:
  A: Map A
  0: Map 0
  1: Observation Tower
  2: Outdoor Areas
  3: Silver Lake
  4: Commercial Harbor
  5: Park Restaurant
  6: Research Institute
  7: Ice Cream Parlors
  8: Hollywood Hills
  1a: Observation Tower (1a)
  2a: Outdoor Areas (2a)
  3a: Silver Lake (3a)
  4a: Commercial Harbor (4a)
  5a: Park Restaurant (5a)
  6a: Research Institute (6a)
  7a: Ice Cream Parlors (7a)
  8a: Hollywood Hills (8a)
  9: Geographical Zoo
  10: Rescue Station
  11: Caves
  12: Artificial Intelligence
  13: Drawing Board
  14: Lagoon
  T1: Tournament 1
action_card:
  animals_1: Ignore a condition
  animals_2: Hunter
  animals_3: Discount
  animals_4: Mark
  association_1: From the supply
  association_2: Workers
  association_3: X-tokens
  association_4: Another way
  build_1: Extra pavilion
  build_2: Extra kiosk
  build_3: One larger
  build_4: Over rock or water
  cards_1: Keep all
  cards_2: Digging
  cards_3: Snapping
  cards_4: Clever
  sponsors_1: Trade
  sponsors_2: More money
  sponsors_3: Sell a card
  sponsors_4: Swap a card
