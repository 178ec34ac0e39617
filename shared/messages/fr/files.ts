import type { FileProblem, ForeignKind } from '../../import/word-list'
import type { Messages } from '../shape'
import { counter } from '../plural'

const count = counter('fr')

const foreign: Record<ForeignKind, string> = {
  'apple-iwork':
    'est un document Pages, Numbers ou Keynote. Choisissez Fichier > Exporter vers, puis Word, Excel ou PDF.',
  slides:
    'est une présentation dans un format qui ne peut pas être lu. Choisissez Enregistrer sous, puis PowerPoint (.pptx) ou PDF.',
  document:
    'est un document dans un format qui ne peut pas être lu. Ouvrez-le dans son programme et enregistrez-le en .docx, .xlsx ou PDF, ou copiez ses mots dans une nouvelle liste.',
  shortcut:
    'n’est qu’un lien vers un document en ligne. Ouvrez-le dans un navigateur et téléchargez-le en .docx, .xlsx ou PDF.',
  encrypted: 'est protégé par un mot de passe. Enregistrez une copie sans mot de passe et ouvrez-la.',
  'scanned-pdf':
    'est un document numérisé : ses pages sont des images, sans texte. Ouvrez le document d’origine ou tapez ses mots dans une nouvelle liste.',
  'locked-pdf':
    'est un PDF protégé par un mot de passe. Ouvrez-le avec le mot de passe, imprimez-le dans un nouveau PDF et ouvrez celui-ci.',
  'garbled-pdf':
    'est un PDF dont les polices n’indiquent pas quelles lettres elles affichent. Ouvrez le document d’origine, ou copiez ou tapez ses mots dans une nouvelle liste.',
  picture: 'est une image, pas un texte. Tapez ses mots dans un fichier texte (.txt), un par ligne.',
  archive:
    'est une archive, comme un fichier zip. Décompressez-la et ouvrez le fichier de mots qu’elle contient.',
  binary: 'n’est pas un fichier texte. Enregistrez vos mots en texte brut (.txt), CSV, .xlsx ou .docx.',
}

function cause(problem: FileProblem): string {
  switch (problem.code) {
    case 'not-found':
      return 'est introuvable. Vérifiez son nom et que son disque est bien branché.'
    case 'no-permission':
      return 'ne peut pas être lu\u00a0: vous n’avez pas l’autorisation. Copiez-le dans un de vos dossiers.'
    case 'not-a-file':
      return 'n’est pas un fichier. Choisissez un fichier de mots, par exemple un .txt.'
    case 'out-of-reach':
      return 'est inaccessible. Vérifiez que son disque, son réseau ou son dossier en ligne est connecté, puis réessayez.'
    case 'unreadable':
      return 'ne peut pas être lu. Fermez les programmes qui l’utilisent et réessayez.'
    case 'empty-file':
      return 'est vide. Mettez un mot ou une expression par ligne, puis enregistrez-le.'
    case 'no-words':
      return 'ne contient aucun mot à deviner. Mettez un mot ou une expression par ligne, puis enregistrez-le.'
    case 'too-large':
      return 'dépasse la limite de 64\u00a0Mio (après décompression, s’il est compressé). Enregistrez-le sans images ni sons, ou divisez-le en fichiers plus petits.'
    case 'long-program':
      return 'est un programme de plus de 8\u00a0Mio. Enregistrez sa liste en JSON ou en texte brut (.txt) et ouvrez-la.'
    case 'damaged':
      return 'est endommagé ou incomplet. Téléchargez-le à nouveau ou réenregistrez-le dans le programme d’origine.'
    case 'broken-xml':
      return `contient une erreur XML à la ligne ${problem.line}. Corrigez cette ligne ou exportez à nouveau le fichier.`
    case 'broken-csv':
      return `contient une erreur CSV à la ligne ${problem.line}\u00a0: un guillemet est en trop ou n’est pas fermé. Corrigez cette ligne.`
    case 'broken-data':
      return `contient une erreur à la ligne ${problem.line}, par exemple une virgule, un crochet ou un guillemet manquant. Corrigez cette ligne.`
    case 'huge-line':
      return `contient une ligne démesurée (ligne ${problem.line}) où rien ne sépare les mots. Mettez un mot ou une expression par ligne, puis enregistrez-le.`
    case 'foreign':
      return foreign[problem.kind]
  }
}

export const files: Messages['files'] = {
  problem: (problem, name) => `«\u00a0${name}\u00a0» ${cause(problem)}`,
  words: (words) => count(words, 'mot', 'mots'),
  line: (line) => `Ligne ${line}`,
  more: (rest) => `et ${rest.toLocaleString('fr')} de plus`,
  reading: 'Lecture du fichier…',
  dropHere: 'Déposez un fichier de mots pour jouer',
  notDropped: 'Ce n’est pas un fichier de cet ordinateur. Enregistrez-le d’abord, puis déposez-le ici.',
  reloaded: (title) =>
    `La liste «\u00a0${title}\u00a0» a changé sur le disque. La prochaine manche utilisera les nouveaux mots.`,
  language: 'Langue',
  accents: 'Accents',
  accentRules: { relaxed: 'Souple\u00a0: e vaut é', strict: 'Strict\u00a0: e n’est pas é' },
  wordFiles: 'Fichiers de mots',
  allFiles: 'Tous les fichiers',
  chooseFiles: 'Ouvrir des fichiers de mots',
  chooseFolder: 'Ajouter un dossier de fichiers de mots',
  saveAs: 'Enregistrer sous',
  listGone: 'La liste de mots n’est plus là. Choisissez-en une autre dans la bibliothèque.',
  fallback: (title) => `La liste «\u00a0${title}\u00a0» la remplace.`,
}
