import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type Game } from './game'
import { ankiDeck, hugePicture, hum, photos, RED_STEP, WHERE_TAKEN, wordTable } from './media-files.mjs'

/** Each is as long as no other, so the board tells which is being played. */
// prettier-ignore
const TEN = ['ox', 'cat', 'frog', 'horse', 'rabbit', 'penguin', 'elephant', 'crocodile', 'chimpanzee', 'caterpillar']
const DECK = { hund: 'dog', katze: 'cat' }
const SPELLINGS = ['until', 'island']
const FAKE_MICROPHONE = '--use-fake-device-for-media-stream'

/** How long the sound of the word at a place is, in seconds. */
const secondsAt = (place: number): number => 0.4 + place * 0.6

function storedFiles(game: Game): string[] {
  const folder = join(game.data, 'media', 'files')
  return existsSync(folder)
    ? readdirSync(folder)
        .filter((name) => /\.(webp|audio)$/.test(name))
        .map((name) => join(folder, name))
    : []
}

/** The number of the photo that is shown, and its size. */
async function photoIn(game: Game, place = '.clue-picture') {
  const image = game.page.locator(`${place} .entry-picture:not([data-loading]) img`)
  const { red, size } = await image.evaluate((shown: HTMLImageElement) => {
    const context = new OffscreenCanvas(1, 1).getContext('2d')
    context?.drawImage(shown, 0, 0, 1, 1)
    return {
      red: context?.getImageData(0, 0, 1, 1).data[0] ?? 0,
      size: [shown.naturalWidth, shown.naturalHeight],
    }
  })
  return { number: Math.round(red / RED_STEP) - 1, size }
}

/** Notes the length of every sound that starts to play, and every microphone that is opened. */
const listen = (game: Game) =>
  game.page.evaluate(() => {
    const noted = Object.assign(window, { heard: [] as number[], tracks: [] as MediaStreamTrack[] })
    const { play } = HTMLMediaElement.prototype
    HTMLMediaElement.prototype.play = function () {
      this.addEventListener('playing', () => noted.heard.push(this.duration))
      return play.call(this)
    }
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices)
    navigator.mediaDevices.getUserMedia = (wanted) =>
      open(wanted).then((stream) => (noted.tracks.push(...stream.getTracks()), stream))
  })

/** The length of the next sound that is played. */
async function nextHeard(game: Game): Promise<number> {
  await expect.poll(() => game.page.evaluate('heard.length')).toBeGreaterThan(0)
  return game.page.evaluate('heard.splice(0).at(-1)')
}

async function fromLibrary(game: Game, title: string) {
  await game.menu('library')
  await game.dialog.locator('.card', { hasText: title }).first().locator('.main').click()
  await game.expectTitle(title)
}

async function playPhotos(game: Game, rounds: number) {
  for (let round = 0; round < rounds; round++) {
    await expect.poll(() => game.board()).toMatch(/^_+$/)
    const word = TEN[(await game.board()).length - 2] ?? ''
    expect(await photoIn(game)).toEqual({ number: TEN.indexOf(word), size: [900, 1200] })
    expect(await game.page.locator('.clue-picture').innerHTML()).not.toMatch(new RegExp(`\\b${word}\\b`))
    await game.type(`${word}\n`)
  }
}

async function playDeck(game: Game) {
  await expect(game.page.locator('.clue')).toContainText(/dog|cat/)
  const place = (await game.board()).length - 4
  expect((await photoIn(game)).number).toBe(place)
  await game.page.evaluate('heard.length = 0')
  await game.type(Object.keys(DECK)[place] ?? '')
  expect(await nextHeard(game)).toBeCloseTo(secondsAt(place), 1)
}

/** The words are told apart by ear alone. */
async function takeTest(game: Game, lengths: number[]) {
  for (const place of [1, 2]) {
    await game.text(`Word ${place} of 2`).waitFor()
    const word = SPELLINGS[lengths.indexOf(await nextHeard(game))]
    await expect(game.page.locator('main')).not.toContainText(/until|island/)
    await game.type(`${word}\n`)
  }
  await expect(game.page.locator('.test-mark h2')).toHaveText('2 out of 2')
}

/** Records a new list with Enter alone, and gives the length of each recording. */
async function recordSpellings(game: Game): Promise<number[]> {
  await game.menu('newList')
  await game.dialog.getByLabel('Title').fill('Spellings')
  await game.words.fill(SPELLINGS.join('\n'))
  await expect(game.dialog.locator('.word-row')).toHaveCount(2)
  await game.click('Record the words')
  await expect(game.button('Record')).toBeFocused()
  expect(await game.page.evaluate('tracks.length')).toBe(0)
  const lengths: number[] = []
  for (const place of SPELLINGS.keys()) {
    game.file('voice.wav', hum(secondsAt(place), 1))
    await game.page.evaluate('heard.length = 0')
    await game.press('Enter')
    await game.text('This word is recorded.').waitFor()
    lengths.push(await nextHeard(game))
    // A fifth of a second is left of the silence at each end.
    expect(lengths[place]).toBeLessThan(secondsAt(place) + 0.7)
    await game.press('Enter')
  }
  const tracks = await game.page.evaluate('tracks.map(({ kind, readyState }) => `${kind} ${readyState}`)')
  expect(tracks).toEqual(['audio ended', 'audio ended'])
  await game.click('Save and play')
  await game.expectTitle('Spellings')
  return lengths
}

/** Backs up, loses the data folder and some files, and adds the backup to a new folder. */
async function restoreAfterLoss(game: Game, files: string[], storedCount: number) {
  const backup = join(game.folder, 'All.hangman')
  await game.app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, backup)
  await game.menu('backUp')
  await game.text('The backup is saved.').waitFor()
  await game.app.close()
  for (const path of [game.data, ...files]) rmSync(path, { recursive: true })
  await game.start([backup])
  await expect(game.dialog).toContainText(`${storedCount} pictures and sounds`)
  await listen(game)
  await game.click('Add')
  await expect(game.dialog).toHaveCount(0)
  expect(storedFiles(game)).toHaveLength(storedCount)
}

test('a table of photos and a deck play with their pictures and sounds, and again from a backup', async ({
  game,
}) => {
  await game.start()
  await listen(game)
  const pictures = await photos(game.app, 10)
  const handout = game.file('Photos.docx', wordTable(TEN, pictures))
  await game.drop(handout)
  await game.expectTitle('Photos')
  await playPhotos(game, 3)
  const notes = Object.entries(DECK).map(([word, clue], at) => ({
    word,
    clue,
    picture: pictures[at],
    sound: hum(secondsAt(at)),
  }))
  const deck = game.file('Tiere.apkg', await ankiDeck(notes))
  await game.drop(deck)
  await game.expectTitle('Tiere')
  await playDeck(game)
  await game.press('Enter')

  // The deck's two photos are the table's first two.
  await restoreAfterLoss(game, [handout, deck], 10 + 2)
  for (const path of storedFiles(game))
    expect(readFileSync(path, 'latin1')).not.toMatch(new RegExp(`EXIF|${WHERE_TAKEN}`))
  await playDeck(game)
  await fromLibrary(game, 'Photos')
  await playPhotos(game, 3)
})

test('a list is recorded, and its test is given in that voice with no speech service, and again from a backup', async ({
  game,
}) => {
  await game.start([
    FAKE_MICROPHONE,
    `--use-file-for-fake-audio-capture=${game.file('voice.wav', '')}%noloop`,
  ])
  await listen(game)
  const lengths = await recordSpellings(game)
  await game.page.evaluate('heard.length = 0')
  await game.chooseMode('Spelling')
  await nextHeard(game)
  await game.click('Take a test')
  await takeTest(game, lengths)
  await restoreAfterLoss(game, [], 2)
  await game.click('Take the test again')
  await takeTest(game, lengths)
})

test('pictures are added to an opened file, which is not touched, and go when the list does', async ({
  game,
}) => {
  const text = '# language: en\ncat\nkettle\nowl'
  await game.startWith(text, 'Things.txt')
  const [first, second] = await photos(game.app, 2)
  const row = (word: string) => `[data-word="${word}"]`
  async function choose(word: string, path: string) {
    const chooser = game.page.waitForEvent('filechooser')
    await game.dialog.locator(`${row(word)} .place`).click()
    await (await chooser).setFiles(path)
  }
  await game.menu('library')
  await game.click('Options for Things')
  await game.click('Pictures and recordings')
  await choose('kettle', game.file('torn.jpg', first.subarray(0, 40)))
  await expect(game.notices).toContainText('“torn.jpg” is damaged')
  await choose('kettle', game.file('IMG_1.jpg', first))
  expect((await photoIn(game, row('kettle'))).number).toBe(0)
  await game.drop(game.file('01_Owl.jpg', second), game.file('IMG_2.jpg', second))
  await expect(game.notices).toContainText('not named as any word is: IMG_2.jpg')
  await game.click('Use this emoji for cat')
  await expect(game.dialog.locator('.word-row img')).toHaveCount(3)
  await game.click('Remove the picture of owl')
  await game.click('Undo')
  expect((await photoIn(game, row('owl'))).number).toBe(1)

  await game.click('Record cat')
  await game.app.evaluate(({ session }) =>
    session.defaultSession.setPermissionRequestHandler((_, __, answer) => answer(false)),
  )
  await game.click('Record')
  await expect(game.dialog.getByRole('alert')).toHaveText(
    /has no microphone|not allowed to use the microphone/,
  )
  await game.press('Escape')
  await game.click('Done')
  await expect(game.dialog.locator('.card', { hasText: 'Things' }).first().locator('img')).toBeVisible()
  await game.closeDialog()
  await expect(game.page.locator('.clue-picture img')).toBeVisible()
  expect([readFileSync(join(game.folder, 'Things.txt'), 'utf8'), storedFiles(game).length]).toEqual([text, 3])

  await game.menu('library')
  await game.click('Options for Things')
  await game.click('Remove from the library')
  await game.click('Erase for good')
  await expect.poll(() => storedFiles(game)).toEqual([])
})

test('a broken or absurdly large picture costs that picture alone', async ({ game }) => {
  await game.start()
  const [photo] = await photos(game.app, 1)
  await game.drop(
    game.file('Photos.docx', wordTable(TEN.slice(0, 3), [hugePicture(), photo.subarray(0, 40), photo])),
  )
  await expect(game.notices).toContainText(/play without it: ox, cat\./)
  expect(storedFiles(game)).toHaveLength(1)
  await game.giveUp()
})

test('a picture that is pasted in the editor follows its word, until the last list with it is erased', async ({
  game,
}) => {
  await game.start()
  await game.menu('newList')
  await game.dialog.getByLabel('Title').fill('Pets')
  await game.words.fill('cat\nparot')
  const [photo] = await photos(game.app, 1)
  await game.app.evaluate(
    ({ clipboard, nativeImage }, text) =>
      clipboard.writeImage(nativeImage.createFromBuffer(Buffer.from(text, 'base64'))),
    photo.toString('base64'),
  )
  await game.button('Choose a picture for parot').hover()
  await game.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste())
  await game.button('Change the picture of parot').waitFor()
  await game.drop(
    game.file(
      'cat.svg',
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><rect width="2" height="1" fill="#280000"/></svg>',
    ),
  )
  await game.words.fill('cat\nparrot')
  await expect(game.dialog.locator('[data-word=parrot] img, [data-word=cat] img')).toHaveCount(2)
  await game.app.close()
  await game.start()
  expect(await photoIn(game, '[data-word=cat]')).toEqual({ number: 1, size: [1200, 600] })
  await game.click('Save')
  await expect(game.dialog).toHaveCount(0)
  await game.menu('library')
  await game.click('Options for Pets')
  await game.click('Make a copy')
  for (const title of ['Pets', 'Pets (copy)']) {
    await game.button('Options for Pets (copy)').waitFor()
    expect(storedFiles(game)).toHaveLength(2)
    await game.click(`Options for ${title}`)
    await game.click('Delete')
    await game.click(`Erase ${title} for good`)
    await game.click('Erase for good')
    await game.dialog.getByRole('searchbox').waitFor()
  }
  expect([storedFiles(game), readdirSync(join(game.data, 'deleted'))]).toEqual([[], []])
})

test('the microphone opens only once for a press of Record, and never with a camera', async ({ game }) => {
  await game.start([FAKE_MICROPHONE])
  const outcomes = await game.page.evaluate(async () => {
    const open = (wanted: MediaStreamConstraints) =>
      navigator.mediaDevices.getUserMedia(wanted).then(
        (stream) => (stream.getTracks().forEach((track) => track.stop()), 'opened'),
        ({ name }) => name,
      )
    const before = await open({ audio: true })
    await window.hangman.askForMicrophone()
    return [
      before,
      await open({ audio: true, video: true }),
      await open({ audio: true }),
      await open({ audio: true }),
    ]
  })
  expect(outcomes).toEqual(['NotAllowedError', 'NotAllowedError', 'opened', 'NotAllowedError'])
})
