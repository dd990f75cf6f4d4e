# Cardwright's own words, for any game.
# A language model translated this, and no Spanish speaker has checked it.
format: 1
language: es
words:
  "Turn {number}: {seat}.": "Turno {number}: {seat}."
  "{seat} is out.": "{seat} queda fuera."
  "the team {team} ({seats})": "el equipo {team} ({seats})"
  nobody wins: no gana nadie
  "{winner} wins": "gana {winner}"
  "{winners} share the win": "{winners} comparten la victoria"
  "The game is over ({reason}): {outcome}.": "La partida ha terminado ({reason}): {outcome}."
  "The game is over: {outcome}.": "La partida ha terminado: {outcome}."
  "The game is over: {reason}.": "La partida ha terminado: {reason}."
  "{card} is turned face up.": "{card} se pone boca arriba."
  "{seat} sees {card}.": "{seat} ve {card}."
  "{card} is turned face down.": "{card} se pone boca abajo."
  "{card} is hidden from {seats}.": "{card} se oculta a {seats}."
  "none": nada
  "{card} on {cell}": "{card} en {cell}"
  "{card} in {zone} (card {number})": "{card} en {zone} (carta {number})"
  "{card} in {zone}": "{card} en {zone}"
  the card: la carta
  none of them: ninguna
  "{field} {value} in {zone}: no card.": "{field} {value} en {zone}: ninguna carta."
  "{field} {value} in {zone}: card {numbers}.": "{field} {value} en {zone}: carta {numbers}."
  "{field} {value} in {zone}: cards {numbers}.": "{field} {value} en {zone}: cartas {numbers}."
  "{seat} has chosen.": "{seat} ya ha elegido."
  "{holder}: no longer {name}.": "{holder}: ya no {name}."
  "Now: {name}.": "Ahora: {name}."
  "No longer: {name}.": "Ya no: {name}."
  somebody: alguien
  "{seat} draws {card}.": "{seat} roba {card}."
  "{card} is attached to {host}.": "{card} se une a {host}."
  "{card} is discarded.": "Se descarta {card}."
  "{card} goes to {zone}.": "{card} va a {zone}."
  "{card} moves to {cell}.": "{card} se mueve a {cell}."
  "{card} is placed on {cell}.": "{card} se coloca en {cell}."
  "{card} leaves the game.": "{card} sale del juego."
  The designer adds a card.: Quien diseña el juego añade una carta.
  "{card} has no effect.": "{card} no tiene efecto."
  "{front} is flipped to {back}.": "{front} se voltea y pasa a ser {back}."
  "{holder}'s {name}": "{name} de {holder}"
  "The {name} on {holder}": "{name} en {holder}"
  "{card} now belongs to {owner}.": "{card} es ahora de {owner}."
  nobody: nadie
  "{giver} to {taker}": "de {giver} a {taker}"
  "Each {zone} is passed on: {passes}.": "Se pasa cada {zone}: {passes}."
  "{pile} goes to {zone}.": "{pile} va a {zone}."
  "{zone} is shuffled.": "Se baraja: {zone}."
  "{cell} of {board}": "{cell} de {board}"
  "the route between {cells}": "la ruta entre {cells}"
  "the edge of {cells}": "el borde de {cells}"
  "the corner of {cells}": "la esquina de {cells}"
  "the cell right of {card}": "la casilla a la derecha de {card}"
  "the cell left of {card}": "la casilla a la izquierda de {card}"
  "the cell below {card}": "la casilla debajo de {card}"
  "the cell above {card}": "la casilla encima de {card}"
  "{verb} {card} on {choices}": "{verb} {card} en {choices}"
  "{verb} {card}, naming {choices}": "{verb} {card}, eligiendo {choices}"
  "card {number} of {zone}": "la carta {number} de {zone}"
  "the {name}": "{name}"
  "your {name}": "tu {name}"
  That cell is taken.: Esa casilla está ocupada.
  That place is taken.: Ese lugar está ocupado.
  "That is no {kind}.": "Eso no es de tipo {kind}."
  There is nothing there.: Ahí no hay nada.
  "You see no such card in {zone}.": "No ves esa carta en {zone}."
  "That card is not in {zone}.": "Esa carta no está en {zone}."
  "That is not on {board}.": "Eso no está en {board}."
  That card cannot be taken from where it lies.: Esa carta no se puede tomar de donde está.
  "The number must be from {least} to {most}.": "El número debe estar entre {least} y {most}."
  "{card} is not a card for this.": "{card} no sirve para esto."
  "{card} has the wrong {field} for this: {value}, not {wanted}.":
    "{card} no sirve para esto por su {field}: tiene {value}, y no {wanted}."
  "{subject} is {value}, and must be {wanted}.": "{subject} es {value}, y debe ser {wanted}."
  "{card} is your own.": "{card} te pertenece."
  "{card} is not yours.": "{card} no te pertenece."
  "{card} belongs to {owner}.": "{card} es de {owner}."
  "{card} belongs to nobody.": "{card} no es de nadie."
  "{card} has something attached already.": "{card} ya lleva algo unido."
  "{card} has {other} attached.": "{card} ya lleva {other}."
  "{card} must have {other} attached.": "{card} debe llevar {other}."
  That card is face down.: Esa carta está boca abajo.
  "{card} is not on top.": "{card} no está arriba del todo."
  "That is not next to {places}.": "Eso no está junto a {places}."
  That is not next to a card.: Eso no está junto a una carta.
  That is not next to anything that it may be next to.: Eso no está junto a nada que lo permita.
  "No free line leads there from {places}.": "Ninguna línea libre llega ahí desde {places}."
  That column has no room.: En esa columna no queda sitio.
  Turned like that, its edges do not match.: Con ese giro, sus bordes no encajan.
  That must be another player.: Tiene que ser otro jugador.
  That must be a rival.: Tiene que ser un rival.
  "No card there has the {field} {value}.": "Ahí ninguna carta tiene {field} {value}."
  "There is no {value} among {subject}.": "Falta {value} en {subject}."
  card: carta
  "{place} is empty.": "No hay nada en {place}."
  "There is no {kind} on {board}.": "No hay nada de tipo {kind} en {board}."
  "There is no {kind} to choose.": "No hay nada de tipo {kind} que elegir."
  "There is no {kind} whose {field} is {wanted}.": "No hay nada de tipo {kind} con {field} {wanted}."
  "You have no {kind} for this.": "No tienes nada de tipo {kind} para esto."
  "There is no {kind} for this.": "No hay nada de tipo {kind} para esto."
  There is no room.: No queda sitio.
  Its edges do not match there, however it is turned.: Ahí sus bordes no encajan con ningún giro.
  "That is next to {places}.": "Eso está junto a {places}."
  You cannot do that while you have another move.: No puedes hacerlo mientras tengas otra jugada.
  Its edges do not match there.: Ahí sus bordes no encajan.
  "{card} has {ability}.": "{card} tiene {ability}."
  "{card} lacks {ability}.": "{card} no tiene {ability}."
  "That cannot be done while {subject} is “{value}”.": "No se puede hacer mientras {subject} sea «{value}»."
  "{place} must be empty first.": "Antes hay que vaciar {place}."
  "That cannot be done now, because of {card}.": "Ahora no se puede hacer, a causa de {card}."
  "the {name} of {thing}": "{name} de {thing}"
  "the number of cards in {place}": "el número de cartas en {place}"
  "the total {name}": "el total de {name}"
  the turn: el turno
  the round: la ronda
  the distance: la distancia
  "from {least} to {most}": "de {least} a {most}"
  That is where it starts from.: De ahí es de donde sale.
  The way there is blocked.: El camino hasta ahí está cortado.
  "That is too far: it is {distance} away, and the most is {most}.":
    "Está demasiado lejos: a {distance}, y el máximo es {most}."
  "It costs {cost} {name}, and you have {have}.": "Cuesta {cost} de {name}, y tienes {have}."
  "other than {value}": "algo distinto de {value}"
  "less than {value}": "menos de {value}"
  "at most {value}": "como máximo {value}"
  "more than {value}": "más de {value}"
  "at least {value}": "al menos {value}"
  "{card} forbids it.": "{card} lo prohíbe."
  "{card} forbids it: “{text}”": "{card} lo prohíbe: «{text}»"
  "The score is level at {score}.": "Hay empate a {score}."
  "The tie-break decides, by {most} to {next}.": "Decide el desempate, por {most} a {next}."
  a card: una carta
  "{others} and {last}": "{others} y {last}"
  "{others} or {last}": "{others} o {last}"
  A choice that was made in secret stands.: Una elección hecha en secreto no se puede deshacer.
  What has happened since cannot be taken back.: Lo que ha pasado desde entonces no se puede deshacer.
  A card has been played that others had the chance to answer, so it stands.:
    Otros han podido responder a la carta jugada, así que se mantiene.
  You have seen new cards since, so the move stands.: Has visto cartas nuevas, así que la jugada se mantiene.
  Something has been rolled or shuffled since, so the move stands.:
    Se han tirado dados o se ha barajado, así que la jugada se mantiene.
  What came of the move depended on something hidden, so it stands.:
    El resultado de la jugada dependía de algo oculto, así que se mantiene.
  The game is over.: La partida ha terminado.
  "There is no legal move with “{action}” now.": "Ahora no hay ninguna jugada válida con «{action}»."
  That cannot be done now.: Ahora no se puede hacer.
  "{card} cannot be played now.": "Ahora no se puede jugar {card}."
  The rules do not allow that now.: Las reglas no lo permiten ahora.
  There is more to choose.: Falta algo por elegir.
  No move can be completed that way.: Así no se puede completar ninguna jugada.
  "That cannot be done now. What you can do: {actions}.": "Ahora no se puede hacer. Lo que puedes hacer: {actions}."
  That is not one of the choices.: Esa no es una de las opciones.
  That card cannot answer this.: Esa carta no puede responder a esto.
  There is nothing that could be chosen for it.: No hay nada que se pueda elegir para ello.
  "That is not allowed here. It must be {choices}.": "Aquí no está permitido. Tiene que ser {choices}."
  That is not allowed here.: Aquí no está permitido.
  That is more than the move takes.: Eso es más de lo que lleva la jugada.
  That face-down card cannot be played like this.: Esa carta boca abajo no se puede jugar así.
  "{card} is played in answer to something. You will be asked when it can be.":
    "{card} se juega como respuesta. Se te preguntará cuando puedas jugarla."
  There are too few to pick from.: No hay bastantes para elegir.
  "Pick {least}. You have picked {count}.": "Elige {least}. Has elegido {count}."
  "Pick {least} to {most}. You have picked {count}.": "Elige de {least} a {most}. Has elegido {count}."
  "There is no further {item} to pick.": "No puedes elegir {item} más veces."
  It is your move.: Te toca.
  "Which card?": "¿Qué carta?"
  "Which ones?": "¿Cuáles?"
  "Which {kind}?": "¿Qué {kind}?"
  "Where?": "¿Dónde?"
  "Which player?": "¿Qué jugador?"
  "Which pile?": "¿Qué montón?"
  "Which number?": "¿Qué número?"
  "Yes or no?": "¿Sí o no?"
  "Which one?": "¿Cuál?"
  "{card} asks: {question}": "{card} pregunta: {question}"
  "What will you do?": "¿Qué vas a hacer?"
  "Will you answer it?": "¿Quieres responder?"
  "{seat} plays {card}, and chooses {choices}.": "{seat} juega {card} y elige {choices}."
  "{seat} plays {card}.": "{seat} juega {card}."
  "{seat} does not answer.": "{seat} no responde."
  "{seat} draws {cards}.": "{seat} roba {cards}."
  "{seat} sees {cards}.": "{seat} ve {cards}."
  "{cards} are discarded.": "Se descartan {cards}."
  "{cards} go to {zone}.": "{cards} van a {zone}."
  "{cards} leave the game.": "{cards} salen del juego."
  "{cards} are turned face up.": "{cards} se ponen boca arriba."
  "{cards} are turned face down.": "{cards} se ponen boca abajo."
  "{cards} are hidden from {seats}.": "{cards} se ocultan a {seats}."
  "{cards} now belong to {owner}.": "{cards} son ahora de {owner}."
  "{count} cards": "{count} cartas"
  "{count} more": "{count} más"
  pending: cartas en curso
  marks a figure that nobody has confirmed: señala un dato que nadie ha confirmado
  A card, face down: Una carta boca abajo
  "was {value}": "antes {value}"
  "no": "no"
  "yes": sí
  It is not your move.: No te toca.
  "{question} (yes or no)": "{question} (sí o no)"
  "{seat} may answer:": "{seat} puede responder:"
  "{seat} chooses in secret:": "{seat} elige en secreto:"
  "{seat} to move ({minutes} min left):": "Le toca a {seat} (quedan {minutes} min):"
  "{seat} to move:": "Le toca a {seat}:"
  "Player {number}": "Jugador {number}"
  "Bot {number}": "Bot {number}"
  Give your name first.: Primero escribe tu nombre.
  Load this page again, and give your name once more.: Vuelve a cargar esta página y escribe tu nombre otra vez.
  "Somebody called {name} has a seat already. Add a letter of your last name. If that was you on another device, ask the host for the code of your seat.":
    "Alguien que se llama {name} ya tiene asiento. Añade una letra de tu apellido. Si eras tú en otro dispositivo, pide al anfitrión el código de tu asiento."
  This link leads to no table. Ask the host for yours.: Este enlace no lleva a ninguna mesa. Pide el tuyo al anfitrión.
  This game is saved, and waits for the host to mend its files.:
    Esta partida está guardada y espera a que el anfitrión arregle sus archivos.
  "Which gap?": "¿Qué hueco?"
  That move is not open to you.: No puedes hacer esa jugada.
  The host has closed this table.: El anfitrión ha cerrado esta mesa.
  The game has moved on since this was shown.: La partida ha avanzado desde que se mostró esto.
  The host has scored this table, so it is locked.: El anfitrión ha puntuado esta mesa, así que está cerrada.
  A script failed, so the move was not made.: Ha fallado un script, así que la jugada no se ha hecho.
  Your deck has been chosen.: Tu mazo ya está elegido.
  The game cannot be set up with this deck.: No se puede preparar la partida con este mazo.
  The files have an error. The last good version plays on.:
    Los archivos tienen un error. Se sigue con la última versión válida.
  The edited game cannot be set up as this one was. The last good version plays on.:
    El juego editado no se puede preparar como esta partida. Se sigue con la última versión válida.
  A move no longer holds under the edited rules. The last good version plays on.:
    Una jugada ya no vale con las reglas editadas. Se sigue con la última versión válida.
  A script failed. The game stands as it was before.: Ha fallado un script. La partida queda como estaba.
  "not {name}": "no {name}"
  "no {name}": "sin {name}"
  In this game no move can be taken back, as that could give a secret away.:
    En este juego no se puede deshacer ninguna jugada, porque podría revelar un secreto.
  You have not made a move yet.: Todavía no has hecho ninguna jugada.
  Another player has moved since.: Otro jugador ha jugado después.
  The server cannot be reached.: No se puede conectar con el servidor.
  It is too large.: Es demasiado grande.
  "The server refused this ({status}).": "El servidor lo ha rechazado ({status})."
  The connection was lost.: Se ha perdido la conexión.
  last move: última jugada
  "Strong bot that plays like “{name}”": "Bot difícil que juega como «{name}»"
  Easy bot: Bot fácil
  Fair bot: Bot normal
  Strong bot: Bot difícil
  "“{name}” bot": "Bot «{name}»"
  Told: Se sabe
  face down: boca abajo
  "All have been told: {text}": "Todos lo saben: {text}"
  It lies face down for others: Los demás la ven boca abajo
  What the marks mean: Qué significan las marcas
  Which cards: Qué cartas
  All cards: Todas las cartas
  Search names and text: Buscar nombres y textos
  Search: Buscar
  "Search to find the other {count}.": "Busca para encontrar las otras {count}."
  No card fits.: Ninguna carta coincide.
  Fetching the cards…: Cargando las cartas…
  Start, and deal the missing decks: Empezar y repartir los mazos que faltan
  "Waiting for {names} to choose a deck…": "Falta por elegir mazo: {names}…"
  Deck list: Lista del mazo
  "Or paste a list: a count and a name on each line":
    "O pega una lista: en cada línea, una cantidad y el nombre original"
  Play this deck: Jugar con este mazo
  "{count} of {most}": "{count} de {most}"
  "The buttons cannot change this list. Write its cards anew, and drop the rest of it?":
    "Los botones no pueden cambiar esta lista. ¿Reescribir sus cartas y borrar lo demás?"
  Write it anew: Reescribirla
  "Remove {card}": "Quitar {card}"
  "Add {card}": "Añadir {card}"
  A ready list: Una lista preparada
  Start from a list…: Partir de una lista…
  "Replace your list with this one?": "¿Sustituir tu lista por esta?"
  Replace it: Sustituirla
  Deal me one: Repárteme uno
  "Play a dealt deck, and drop your list?": "¿Jugar con un mazo repartido y borrar tu lista?"
  Drop my list: Borrar mi lista
  Download: Descargar
  Your deck: Tu mazo
  "{least} or more": "{least} o más"
  "{least} to {most}": "de {least} a {most}"
  "add {count}": "añade {count}"
  "cut {count}": "quita {count}"
  That did not work: No ha funcionado
  Close: Cerrar
  Cancel: Cancelar
  Looking for a seat…: Buscando asiento…
  No seat is free yet. Keep this page open, and you will be seated when the host opens a table.:
    Aún no hay asientos libres. Deja esta página abierta y tendrás uno cuando el anfitrión abra una mesa.
  Take a seat: Tomar asiento
  Your name: Tu nombre
  Join the class: Únete a la clase
  To get back to your seat, give the same name on the same device.:
    Para volver a tu asiento, escribe el mismo nombre en el mismo dispositivo.
  Make a card: Crear una carta
  Undo: Deshacer
  Rules: Reglas
  Seat: Asiento
  Host: Anfitrión
  Concede: Rendirse
  "Give up this game?": "¿Abandonar esta partida?"
  Your seat: Tu asiento
  Change my name: Cambiar mi nombre
  Tab and the arrow keys go from thing to thing, Enter picks, and Escape goes back a step.:
    El tabulador y las flechas pasan de una cosa a otra, Intro elige y Esc retrocede un paso.
  To read a card, rest the pointer on it, or press and hold it.:
    Para leer una carta, deja el puntero encima o mantenla pulsada.
  You can concede when it is your move.: Puedes rendirte cuando te toque.
  A spectator: Un espectador
  The host’s tools: Herramientas del anfitrión
  Browse the cards: Ver las cartas
  Keep as a scenario: Guardar como escenario
  Download the save: Descargar la partida
  Play on: Seguir jugando
  Score it as it stands: Puntuarla tal como está
  Take back the ending: Deshacer el final
  Start again: Empezar de nuevo
  "Drop every move and start this deal again?": "¿Borrar todas las jugadas y empezar de nuevo este reparto?"
  Go to the lobby: Ir a la sala
  See the table as: Ver la mesa como
  Whose hand: La mano de quién
  "{card} is in {seat}’s hand.": "{card} está en la mano de {seat}."
  Put in hand: Poner en la mano
  For: Para
  The moves so far go into the project’s snapshots, where cardwright test will find them.:
    Las jugadas hechas se guardan con las pruebas del proyecto, donde cardwright test las encontrará.
  Keep: Guardar
  Name: Nombre
  It is empty now.: Ahora está vacío.
  your team: tu equipo
  team: equipo
  wins: gana
  you: tú
  partner: de tu equipo
  out: fuera
  choosing: eligiendo
  to move: en turno
  Score: Puntuación
  Final score: Puntuación final
  Score now: Puntuación actual
  lowest wins: gana la más baja
  Total: Total
  The host scored the game as it stood.: El anfitrión ha puntuado la partida tal como estaba.
  The game waits for its rules to be mended: La partida espera a que se arreglen sus reglas
  "Waiting for {names} to choose…": "Falta por elegir: {names}…"
  "Your choice – {move}": "Tu elección – {move}"
  Waiting…: Esperando…
  "{name} is thinking…": "{name} está pensando…"
  "{name} is to move…": "Le toca a {name}…"
  You are watching.: Estás mirando.
  "The score is {best} to {next}.": "El resultado es de {best} a {next}."
  Choose in secret: Elige en secreto
  Your move: Te toca
  it: esto
  Choose a gap: Elige un hueco
  Turn it until it lies as you want: Gírala hasta que quede como quieres
  It fits just this way: Solo encaja así
  Pick something that is lit, or an action.: Elige algo iluminado, o una acción.
  Pick a card that is lit.: Elige una carta iluminada.
  Pick one again to put it back.: Vuelve a elegir una para devolverla.
  Your answer no longer holds, so choose again.: Tu respuesta ya no vale, así que elige otra vez.
  Read the card: Leer la carta
  Back: Atrás
  "{verb} {card}?": "¿{verb} {card}?"
  "Pick {count}.": "Elige {count}."
  "Pick {least} to {most}.": "Elige de {least} a {most}."
  "Pick up to {most}.": "Elige hasta {most}."
  A hidden card: Una carta oculta
  "Put back {name}": "Devolver {name}"
  "The gap before {after}": "El hueco antes de {after}"
  The gap at the end: El hueco del final
  "The gap between {before} and {after}": "El hueco entre {before} y {after}"
  Mods at this table: Mods de esta mesa
  Options set for this table: Opciones elegidas para esta mesa
  The other options: Las demás opciones
  Options: Opciones
  Moves: Jugadas
  Just shown: Recién mostrado
  Number: Número
  "{number} cannot be chosen": "No se puede elegir {number}"
  Less: Menos
  More: Más
  Seats: Asientos
  Log: Registro
  Score and log: Puntuación y registro
  Reconnecting… Every move is saved.: Reconectando… Todas las jugadas están guardadas.
  "Table {number}": "Mesa {number}"
  In the last move: En la última jugada
  "{time} left": "Quedan {time}"
  can be chosen: se puede elegir
  "What for?": "¿Para qué?"
  Everyone wins together: Ganan todos juntos
  The game wins this time: Esta vez gana el juego
  "Team {name}": "Equipo {name}"
  "It is marked: {marks}": "Tiene estas marcas: {marks}"
  "{field} {now} (printed {printed}), changed by {cards}": "{field} {now} (impreso: {printed}), a causa de {cards}"
  "{owner}’s": "de {owner}"
  "with {card}": "con {card}"
  "{count} of them": "hay {count}"
  Being played: En juego
  "with {card} on top": "con {card} encima"
  hidden: oculto
  Turn: Girar
  "Turned by {angle} degrees": "Girada {angle} grados"
  "The {name} part": "La parte de {name}"
  "You can pick {most}. Put one back first.": "Puedes elegir {most}. Primero devuelve una."
  That is not a choice now. Pick something that is lit, or a button.:
    Ahora no puedes elegir eso. Elige algo que esté iluminado, o un botón.
  That is another card of the same name.: Esa es otra carta con el mismo nombre.
  Zoom in: Acercar
  Zoom out: Alejar
  concede (action): rendirse
  always_ask: preguntar siempre
  Ask every seat that holds a card whether it reacts, so that being asked tells nothing.:
    Preguntar si responde a todo el que tenga alguna carta, para que la pregunta no revele nada.
