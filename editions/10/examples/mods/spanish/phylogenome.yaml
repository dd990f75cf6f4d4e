# PhyloGenome's words.
# A language model translated this, and no Spanish speaker has checked it.
format: 1
words:
  # The game
  PhyloGenome: PhyloGenome
  Place sequenced species side by side, advance your technology, and weather the events.:
    Coloca especies secuenciadas una junto a otra, mejora tu tecnología y resiste los eventos.
  spanish: español
  PhyloGenome in Spanish. A language model translated it, and no Spanish speaker has checked it.:
    PhyloGenome en español. Lo ha traducido un modelo de lenguaje, y ningún hispanohablante lo ha revisado.

  # Kinds, zones and fields
  progress: progreso
  species: especie
  event: evento
  deck: mazo
  hand: mano
  discard: descarte
  table: mesa
  board: tablero
  the board: el tablero
  "{holder}'s hand": "la mano de {holder}"
  "{holder}'s deck": "el mazo de {holder}"
  "{holder}'s discard": "el descarte de {holder}"
  "{holder}'s table": "la mesa de {holder}"
  latin: nombre científico
  points: puntos
  generation: generación
  scale: escala
  move: movimiento
  published: publicación del genoma
  Genome published: Genoma publicado
  genome mb: tamaño del genoma
  Genome size: Tamaño del genoma
  Mb: Mb
  genes: genes
  chromosomes: cromosomas
  interest: interés
  classification: clasificación
  unchecked: sin confirmar
  banned: generación vetada
  Bans generation: Veta la generación
  needs: necesita
  factor: factor
  crops: cultivos
  drugs production: producción de fármacos
  evolutionary interest: interés evolutivo
  extinction risk: riesgo de extinción
  food production: producción de alimentos
  pathogen: patógeno
  "gen {seat_generation.card.owner}": "gen. {seat_generation.card.owner}"
  "scale {card.scale}": "escala {card.scale}"

  # Options and decks
  hand size: cartas en la mano
  actions: acciones
  events per turn: eventos por turno
  redraw: cartas robadas al descartar
  species in deck: especies en el mazo
  events in deck: eventos en el mazo
  chain length: longitud de la cadena
  chain bonus: bonificación por cadena
  variety bonus: bonificación por variedad
  record bonus: bonificación por récord
  species of generation: especies de generación
  events: eventos

  # Actions and questions
  play (action): jugar
  move (action): mover
  discard (action): descartar
  end (action): terminar
  done (action): listo
  pass (action): pasar
  spread (action): propagar
  event played: evento jugado
  Place a species, or play an event.: Coloca una especie o juega un evento.
  Move one of your species, and then another if you wish.: Mueve una de tus especies, y luego otra si quieres.
  Discard a card and draw more.: Descarta una carta y roba más.
  End your turn early.: Termina tu turno antes de tiempo.
  Move no second species.: No muevas una segunda especie.
  Pick a card to play. A species goes beside a Progress card, or a species of about its scale.:
    Elige una carta para jugar. Una especie va junto a una carta de Progreso, o a una especie de escala parecida.
  None of your cards can be played now. Discard one to draw more.:
    Ahora no puedes jugar ninguna de tus cartas. Descarta una para robar más.
  "You lose {at_risk} after this turn, if still beside a species over 1 away in scale.":
    "Tras este turno pierdes lo que siga junto a una especie a más de 1 de escala: {at_risk}."
  "You lose {at_risk} after this turn, if still not joined to a Progress card.":
    "Tras este turno pierdes lo que siga sin conexión con una carta de Progreso: {at_risk}."
  "You lose {at_risk} after this turn, if still cut off or beside the wrong scale.":
    "Tras este turno pierdes lo que siga sin conexión o junto a una escala lejana: {at_risk}."
  You may move a second species with the same action.: Puedes mover una segunda especie con la misma acción.
  The species that you pick is discarded when the next turn starts.:
    La especie que elijas se descarta al empezar el siguiente turno.
  "Which generation may nobody place?": "¿Qué generación no podrá colocar nadie?"
  "From whose discard pile?": "¿Del descarte de quién?"
  "Which other card do you give up?": "¿A qué otra carta renuncias?"

  # Refusals
  You may play no more events in this turn.: No puedes jugar más eventos en este turno.
  "{it} has just been moved.": "{it} se acaba de mover."
  A species must be joined to a Progress card.: Una especie debe estar conectada a una carta de Progreso.
  "Neighbours' scales may differ by 1 at most, and {other} is scale {other.scale}.":
    "Las escalas vecinas difieren en 1 como mucho, y {other} es de escala {other.scale}."
  "{species} is generation {species.generation}, and you are at {yours}.":
    "{species} es de generación {species.generation}, y tú estás en la {yours}."
  You have launched your one attack already.: Ya has lanzado tu único ataque.
  "{card} lets no species lie beside {card.host}.": "{card} no deja que haya especies junto a {card.host}."
  "It takes {card.needs} species of yours, and you have {species_of.me.len}.":
    "Hacen falta {card.needs} especies tuyas, y tienes {species_of.me.len}."
  It takes another card from your hand.: Hace falta otra carta de tu mano.

  # The log, the ending and the score
  "Lost, as still cut off or beside the wrong scale: {noted.broken}.":
    "Se pierde, por seguir sin conexión o junto a una escala lejana: {noted.broken}."
  "Lost at the end, as cut off or beside the wrong scale: {broken}.":
    "Se pierde al final, por estar sin conexión o junto a una escala lejana: {broken}."
  "{me} discards {card}, to draw more cards.": "{me} descarta {card} para robar más cartas."
  "{me} ends the turn.": "{me} termina el turno."
  "{me} moves no second species.": "{me} no mueve una segunda especie."
  The decks are empty, and two turns placed no species.:
    Los mazos están vacíos, y en dos turnos no se ha colocado ninguna especie.
  no species left to place: no quedan especies por colocar
  two idle turns: dos turnos sin colocar nada
  generations: generaciones
  date chain: cadena de fechas
  variety: variedad
  oldest genome: genoma más antiguo
  largest genome: genoma más grande
  most genes: más genes
  most chromosomes: más cromosomas

  # Cues
  Actions left: Acciones restantes
  Events left: Eventos restantes
  To advance: Para avanzar
  "{toward_next.me} of {options.to_advance} species":
    "{toward_next.me} de {options.to_advance} especies"
  Lost when this turn ends: Se pierde al acabar este turno
  Join it to a Progress card, within 1 in scale of each neighbour placed earlier.:
    Conéctala a una carta de Progreso, a 1 de escala como mucho de cada vecina colocada antes.
  At risk: En peligro
  Cut off, or beside the wrong scale. Lost when its owner's next turn, or the game, ends.:
    Aislada o junto a una escala lejana. Se pierde tras el próximo turno de su dueño, o al final.
  Too advanced to place: Demasiado avanzada para colocarla
  Its generation is later than yours.: Su generación es posterior a la tuya.

  # Events
  Extinction: Extinción
  Discard a species that is at risk of extinction.: Descarta una especie en riesgo de extinción.
  Mutation: Mutación
  Discard a species of evolutionary interest.: Descarta una especie de interés evolutivo.
  Pharmaceutical industry: Industria farmacéutica
  Discard a species used to produce drugs.: Descarta una especie usada para producir fármacos.
  Plague: Plaga
  Discard a species that is a crop.: Descarta una especie que sea un cultivo.
  Power outage: Apagón
  Discard a species used to produce food.: Descarta una especie usada para producir alimentos.
  Vaccine: Vacuna
  Discard a species that is a pathogen.: Descarta una especie que sea un patógeno.
  Nobel prize: Premio Nobel
  When the other player plays an event, discard it without effect. This costs no action.:
    Cuando el otro jugador juegue un evento, descártalo sin efecto. No cuesta ninguna acción.
  Cyberattack: Ciberataque
  Discard a species and spread to one beside it, now and at the start of every turn. The player whose turn it is picks where. You can launch only one in a game.:
    Descarta una especie y se propaga a una vecina, ahora y al empezar cada turno. Elige adónde quien tenga el turno. Solo puedes lanzar uno por partida.
  Discontinued technology: Tecnología descatalogada
  Name a generation. While this lies on your table, nobody may place species of it.:
    Elige una generación. Mientras esta carta esté en tu mesa, nadie puede colocar especies de esa generación.
  Financial cut: Recorte de fondos
  Attach this to a species. Nobody may place a species beside it.:
    Une esta carta a una especie. Nadie puede colocar una especie a su lado.
  Fundings: Financiación
  "With {needs} of your species on the board, discard an event from a species or a table.":
    "Con {needs} especies tuyas en el tablero, descarta un evento de una especie o de una mesa."
  International conference: Congreso internacional
  Move any species to any other cell where it fits.: Mueve cualquier especie a cualquier otra casilla donde encaje.
  Out of order: Fuera de servicio
  Name a player. They may place no species until your next turn starts.:
    Elige un jugador. No podrá colocar especies hasta que empiece tu próximo turno.
  Publication: Publicación
  "Attach this to a species. It scores {factor} times its points.":
    "Une esta carta a una especie. Sus puntos se multiplican por {factor}."
  Rejected manuscript: Manuscrito rechazado
  Attach this to a species. Its points are 0, whatever else is attached.:
    Une esta carta a una especie. Vale 0 puntos, lleve lo que lleve.
  Re-sequencing: Resecuenciación
  Place a species from either discard pile as yours, and attach this. It counts as one generation later.:
    Coloca como tuya una especie de cualquier descarte y únele esta carta. Cuenta como de una generación posterior.
  Research: Investigación
  Attach this to a species. It may pass over other cards when it moves.:
    Une esta carta a una especie. Al moverse puede pasar sobre otras cartas.
  rm -f -r: rm -f -r
  Discard another card from your hand, and then any species.:
    Descarta otra carta de tu mano, y luego cualquier especie.
  Sample contamination: Muestra contaminada
  Discard a species. The next species in its owner's deck takes its cell, and the cards above that one are discarded.:
    Descarta una especie. La siguiente especie del mazo de su dueño ocupa su casilla, y se descartan las cartas que tenía encima.
  Scientific collaboration: Colaboración científica
  Swap a species in your hand for a random one in the other player's, if they hold any.:
    Cambia una especie de tu mano por una al azar de la mano del otro jugador, si tiene alguna.
  Servers down: Servidores caídos
  Attach this to a species. Nothing can move it.: Une esta carta a una especie. Nada puede moverla.
  Technological advancement: Avance tecnológico
  While this lies on your table, your generation is 1 higher.:
    Mientras esta carta esté en tu mesa, tu generación sube en 1.

  # Species
  Methanogenic archaeon: Arquea metanógena
  Baker's yeast: Levadura de panadería
  E. coli: E. coli
  Tuberculosis bacillus: Bacilo de la tuberculosis
  Roundworm: Nematodo
  Fruit fly: Mosca de la fruta
  Thale cress: Arabidopsis
  Human: Ser humano
  Asian cultivated rice: Arroz asiático
  Streptomyces: Streptomyces
  Malaria parasite: Parásito de la malaria
  House mouse: Ratón común
  Chicken: Gallina
  Chimpanzee: Chimpancé
  Koji mould: Moho koji
  Honey bee: Abeja melífera
  Grapevine: Vid
  Penicillin mould: Moho de la penicilina
  Maize: Maíz
  Giant panda: Panda gigante
  Cacao: Cacao
  Potato: Patata
  Atlantic cod: Bacalao del Atlántico
  Naked mole-rat: Rata topo desnuda
  Scarlet caterpillar club: Hongo escarlata de las orugas
  Tomato: Tomate
  Lingzhi mushroom: Hongo reishi
  Banana: Plátano
  Fox tapeworm: Tenia del zorro
  African coelacanth: Celacanto africano
  Amur tiger: Tigre de Amur
  Common tobacco: Tabaco común
  Robusta coffee: Café robusta
  Resurrection grass: Hierba de la resurrección
  Quinoa: Quinua
  Astaxanthin alga: Alga de la astaxantina
  Sunflower: Girasol
  Axolotl: Ajolote
  Koala: Koala
  Opium poppy: Adormidera
  Blue-petal water lily: Nenúfar de pétalos azules
  Indian cobra: Cobra india
  Arctic fox: Zorro ártico

  # Scientific names, which stay as they are
  Haemophilus influenzae: Haemophilus influenzae
  Methanocaldococcus jannaschii: Methanocaldococcus jannaschii
  Saccharomyces cerevisiae: Saccharomyces cerevisiae
  Escherichia coli: Escherichia coli
  Mycobacterium tuberculosis: Mycobacterium tuberculosis
  Caenorhabditis elegans: Caenorhabditis elegans
  Drosophila melanogaster: Drosophila melanogaster
  Arabidopsis thaliana: Arabidopsis thaliana
  Homo sapiens: Homo sapiens
  Oryza sativa: Oryza sativa
  Viridiplantae, Streptophyta, Magnoliopsida: Viridiplantae, Streptophyta, Magnoliopsida
  Streptomyces coelicolor: Streptomyces coelicolor
  Plasmodium falciparum: Plasmodium falciparum
  Mus musculus: Mus musculus
  Gallus gallus: Gallus gallus
  Pan troglodytes: Pan troglodytes
  Aspergillus oryzae: Aspergillus oryzae
  Apis mellifera: Apis mellifera
  Vitis vinifera: Vitis vinifera
  Penicillium rubens: Penicillium rubens
  Zea mays: Zea mays
  Ailuropoda melanoleuca: Ailuropoda melanoleuca
  Theobroma cacao: Theobroma cacao
  Solanum tuberosum: Solanum tuberosum
  Gadus morhua: Gadus morhua
  Heterocephalus glaber: Heterocephalus glaber
  Cordyceps militaris: Cordyceps militaris
  Solanum lycopersicum: Solanum lycopersicum
  Ganoderma lucidum: Ganoderma lucidum
  Musa acuminata: Musa acuminata
  Echinococcus multilocularis: Echinococcus multilocularis
  Latimeria chalumnae: Latimeria chalumnae
  Panthera tigris: Panthera tigris
  Nicotiana tabacum: Nicotiana tabacum
  Coffea canephora: Coffea canephora
  Candida auris: Candida auris
  Oropetium thomaeum: Oropetium thomaeum
  Chenopodium quinoa: Chenopodium quinoa
  Chromochloris zofingiensis: Chromochloris zofingiensis
  Helianthus annuus: Helianthus annuus
  Ambystoma mexicanum: Ambystoma mexicanum
  Phascolarctos cinereus: Phascolarctos cinereus
  Papaver somniferum: Papaver somniferum
  Nymphaea colorata: Nymphaea colorata
  Naja naja: Naja naja
  Metazoa, Chordata, Lepidosauria: Metazoa, Chordata, Lepidosauria
  Vulpes lagopus: Vulpes lagopus
  Metazoa, Chordata, Mammalia: Metazoa, Chordata, Mammalia
