import type { Messages } from '../messages'
import { counter } from '../plural'

const count = counter('es')

/** The report of who knows which word. */
export const report: Messages['report'] = {
  title: 'Informe',
  none: 'Cuando alguien termine una ronda, aquí se verá quién sabe cada palabra.',
  reading: 'Leyendo las rondas…',
  section: 'Sección',
  allSections: 'Todas las secciones',
  noSection: 'Otras palabras',
  className: 'Clase',
  everyone: 'Todos',
  dates: 'Fechas',
  first: 'Desde',
  last: 'Hasta',
  player: 'Jugador',
  grid: 'Jugadores y palabras',
  noRounds: 'No se ha jugado ninguna ronda con estas opciones.',
  mostMissed: 'Las más falladas',
  noneMissed: 'Nadie tiene palabras falladas.',
  makeList: 'Crear una lista de repaso',
  play: 'Jugarla',
  back: 'Volver a la tabla',
  more: 'Mostrar rondas anteriores',
  periods: {
    always: 'Cualquier fecha',
    today: 'Hoy',
    week: 'Últimos 7 días',
    month: 'Últimos 30 días',
    between: 'Elegir los días',
  },
  standings: {
    known: 'Sabida',
    shaky: 'Dudosa',
    missed: 'Fallada',
    notMet: 'Sin ver',
  },
  meanings: {
    known: 'Acertada con holgura, o dos veces seguidas',
    shaky: 'Acertada por poco, o solo una vez tras fallarla',
    missed: 'Fallada la última vez',
    notMet: 'Aún sin jugar',
  },
  caveats: {
    outOfReach: 'Esta lista no está disponible, así que solo se muestran las palabras jugadas.',
    onlyMet: 'Esta lista es larga, así que solo se muestran las palabras jugadas.',
    tooMany:
      'Hay demasiadas palabras. Estas son las que más cuestan; elige una lista, una sección o menos días para ver las demás.',
  },
  missedBy: (players) => `fallada por ${count(players, 'jugador', 'jugadores')}`,
  knows: (known, words) => `sabe ${known} de ${count(words, 'palabra', 'palabras')}`,
  practiceTitle: (list) => `${list} – repaso`,
  made: (title) => `«${title}» ya está en tus listas.`,
  historyOf: (name) => `Historial de ${name}`,
}
