import type { Messages } from '../messages'
import { counter } from '../plural'

const counted = counter('fr')

/** Named players. */
export const players: Messages['players'] = {
  title: 'Joueurs',
  nameless: 'Invité',
  about:
    'Ajoutez un nom par enfant, ou toute une classe. Chaque joueur garde sa manche, sa progression et ses réglages.',
  names: 'Noms',
  namesHint: 'Tapez un nom, ou collez une liste de classe, un nom par ligne',
  found: (count, names) => `${counted(count, 'nom', 'noms')}\u00a0: ${names}`,
  inherit: 'Le premier reprend les parties d’Invité',
  className: 'Classe',
  noClass: 'Aucune',
  add: 'Ajouter',
  added: (count) => `${counted(count, 'joueur ajouté', 'joueurs ajoutés')}.`,
  empty: 'Un nom ne peut pas être vide.',
  repeated: (names) => `Déjà dans la liste\u00a0: ${names}. Pour un homonyme, ajoutez une initiale.`,
  amongRemoved: (names) =>
    `Déjà parmi les joueurs retirés\u00a0: ${names}. Restaurez ou effacez ce joueur, ou ajoutez une initiale.`,
  tooLong: (most, names) => `Un nom peut compter jusqu’à ${most} caractères. Raccourcissez\u00a0: ${names}`,
  classTooLong: (most) => `Le nom d’une classe peut compter jusqu’à ${most} caractères.`,
  tooMany: (most) => `Il peut y avoir jusqu’à ${most} joueurs. Retirez-en pour faire de la place.`,
  search: 'Chercher un joueur ou une classe',
  noneFound: 'Aucun joueur ne correspond.',
  edit: (name) => `Modifier ${name}`,
  name: 'Nom',
  picture: 'Image',
  colour: 'Couleur',
  save: 'Enregistrer',
  remove: 'Retirer',
  wasRemoved: (name) => `${name} n’est plus dans la liste. Vous pouvez restaurer ce joueur à tout moment.`,
  removed: (count) => `Joueurs retirés (${count})`,
  restore: 'Restaurer',
  erase: 'Effacer…',
  askToErase: (name) =>
    `Effacer ${name}, avec toute sa progression et son historique\u00a0? C’est définitif.`,
  eraseForGood: 'Effacer définitivement',
  wasErased: (name) => `Toutes les données de ${name} ont été effacées.`,
  notErased: (name) =>
    `Impossible d’effacer ${name}, car le dossier de données n’est pas modifiable. Réessayez quand il le sera.`,
  matchWaits: (name) => `La partie attend le retour de ${name}.`,
  backToMatch: 'Revenir à la partie',
  colours: {
    teal: 'Turquoise',
    orange: 'Orangé',
    purple: 'Violet',
    green: 'Vert',
    pink: 'Rose',
    blue: 'Bleu',
    yellow: 'Jaune',
    red: 'Rouge',
  },
  pictures: {
    cat: 'Chat',
    rocket: 'Fusée',
    rabbit: 'Lapin',
    star: 'Étoile',
    turtle: 'Tortue',
    flower: 'Fleur',
    dog: 'Chien',
    boat: 'Bateau',
    bird: 'Oiseau',
    crown: 'Couronne',
    fish: 'Poisson',
    tree: 'Sapin',
    squirrel: 'Écureuil',
    moon: 'Lune',
    snail: 'Escargot',
  },
}
