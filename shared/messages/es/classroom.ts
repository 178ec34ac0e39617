import type { Messages } from '../shape'
import { counter } from '../plural'

const count = counter('es')

export const classroom: Messages['classroom'] = {
  list: 'Lista',
  sectionsOf: (title) => `Secciones de ${title}`,
  tickAll: 'Marcar todas',
  tickNone: 'Desmarcar todas',
  allWords: 'Todas las palabras',
  membersOf: (team) => `Integrantes de ${team}`,
  dealClass: 'Clase que se reparte',
  everyone: 'Todos los jugadores',
  deal: 'Repartir en equipos',
  clearMembers: 'Vaciar los equipos',
  solvedBy: (team) => `¡Resuelta por ${team}!`,
  solved: '¡Resuelta!',
  unsolved: '¡Esta vez no ha salido!',
  solvedWith: (incorrect) => `Descubierta con ${count(incorrect, 'fallo', 'fallos')}`,
  lastLife: 'El comodín no puede gastar la última vida.',
}

export const mixes: Messages['mixes'] = {
  title: 'Mezclas',
  newMix: 'Nueva mezcla',
  name: 'Nombre de la mezcla',
  lists: 'Listas',
  count: (lists) => count(lists, 'lista', 'listas'),
  ticked: (lists) => count(lists, 'lista marcada', 'listas marcadas'),
  save: 'Guardar la mezcla',
  delete: (name) => `Eliminar la mezcla ${name}`,
  problem: {
    'no-name': 'Ponle un nombre a la mezcla.',
    'name-taken': 'Ya hay una mezcla con ese nombre. Elige otro.',
    'too-few': 'Marca al menos dos listas.',
  },
}

export const lock: Messages['lock'] = {
  title: 'Bloquear en unas listas',
  locked: 'Bloqueado',
  about: 'Sin el PIN, el alumnado solo puede jugar con las listas marcadas y elegir quién juega.',
  noSecurity:
    'El bloqueo ayuda a centrarse en la tarea. No es una medida de seguridad: puede quitarlo cualquiera con acceso a los archivos de este equipo.',
  pin: 'Código PIN',
  newPin: 'Nuevo PIN (opcional)',
  pinAgain: 'Repite el PIN',
  lock: 'Bloquear',
  remove: 'Quitar el bloqueo',
  noLists: 'Marca al menos una lista.',
  badPin: (fewest, most) => `El PIN tiene de ${fewest} a ${most} cifras.`,
  differ: 'Los dos PIN no coinciden. Escríbelos otra vez.',
  isOn: (lists) => `Juego limitado a ${count(lists, 'lista', 'listas')}.`,
  isOff: 'Se ha quitado el bloqueo.',
  ask: 'Hace falta el PIN del docente',
  wrong: 'Ese no es el PIN.',
  goOn: 'Continuar',
  forgot: '¿Has olvidado el PIN?',
  whereToClear:
    'El cuadro que lo pide puede mostrar la carpeta de datos. Cierra Hangman y borra allí la carpeta «lock». No se pierde nada más.',
  howToClear:
    'Muestra la carpeta de datos, cierra Hangman y borra allí la carpeta «lock». Las listas, los jugadores y los resultados se conservan.',
  showFolder: 'Mostrar la carpeta de datos',
}
