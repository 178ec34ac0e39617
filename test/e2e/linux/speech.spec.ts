import { join } from 'node:path'
import { offerSpeechDispatcher, startSpeechDispatcher } from '../../../scripts/setup/speech.mjs'
import { expect, sharedTest, test as base } from '../game'

type Daemon = Awaited<ReturnType<typeof startSpeechDispatcher>>

/** espeak's thousands of voices take seconds to come. */
const VOICES_COME = { timeout: 40_000 }
const REQUEST = /SET SELF RATE (-?\d+)[^]*?SET SELF LANGUAGE (\S+)[^]*?Queueing message \|(.*)\|/g

// Side by side, the daemons would hold up each other's voices.
base.describe.configure({ mode: 'default' })

const test = base.extend<{ daemon: Daemon }>({
  daemon: async ({ game }, use) => {
    const daemon = await startSpeechDispatcher(join(game.folder, 'speech'))
    await use(daemon)
    await daemon.stop()
  },
})

/** All that the daemon has been asked to say. Its rates go from -100 to 100. */
const saidBy = (daemon: Daemon): string[] =>
  [...daemon.log().matchAll(REQUEST)].map(
    ([, rate, language, text]) => `${language}${Number(rate) < -30 ? ', slowly' : ''}: ${text}`,
  )

test('speech-dispatcher is asked for words and clues, each in its own language', async ({ game, daemon }) => {
  const said: string[] = []
  async function expectSaid(latest: string) {
    said.push(latest)
    await expect.poll(() => saidBy(daemon)).toEqual(said)
  }
  await game.start([game.file('French.txt', '# language: fr\nchat | It purrs and hunts mice in the house')], {
    env: daemon.env,
  })
  await game.button('Hear the clue').click(VOICES_COME)
  await expectSaid('en-US: It purrs and hunts mice in the house')
  await game.type('chat')
  await expectSaid('fr-FR: chat')
  await game.set({ 'Spoken words': 'Slow' })
  await game.click('Hear the word')
  await expectSaid('fr-FR, slowly: chat')

  await game.set({ 'Spoken words': 'Off' })
  await game.open('Silent', '# language: en\nowl | It hoots')
  await game.giveUp()
  await expect(game.button(/^Hear the/)).toHaveCount(0)
  await game.set({ 'Spoken words': 'On' })
  await game.open('No voice', '# language: yo\naja')
  await game.giveUp()
  await game.click('Hear the word')
  await expect(game.notices).toContainText('no voice for Yoruba')

  await game.open('Gap', '# language: de\nKatze | Die Katze 🐈 schläft gern auf dem warmen Ofen')
  await game.click('Hear the clue')
  await expectSaid('de: Die, schläft gern auf dem warmen Ofen')
  await game.open('Picture', '# language: zh\n猫 | 🐈')
  await expect(game.text('🐈')).toBeVisible()
  await expect(game.button('Hear the clue')).toHaveCount(0)
  await game.giveUp()
  await expectSaid('cmn: 猫')
})

test('a dictation says the word, its sentence and the word, in the voice that was picked', async ({
  game,
  daemon,
}) => {
  const list = '# language: en\nflour | We bake with flour.'
  await game.start([game.file('Sounds.txt', list)], { env: daemon.env })
  await game.button('Hear the clue').waitFor(VOICES_COME)
  await game.menu('settings')
  const voices = game.dialog.getByLabel('Voice for English')
  await voices.selectOption({ label: await voices.getByText('Great Britain').first().innerText() })
  await expect.poll(() => saidBy(daemon)).toEqual(['en-GB: English: 1, 2, 3'])
  await game.closeDialog()
  await game.chooseMode('Spelling')
  await game.click('Dictation')
  await expect.poll(() => saidBy(daemon).at(-1)).toBe('en-GB: flour. We bake with flour. flour')
})

test('a test waits for voices that are still loading, and by meaning it says nothing', async ({
  game,
  daemon,
}) => {
  daemon.freeze()
  await game.start([game.file('French.txt', '# language: fr\nla chèvre | the goat')], { env: daemon.env })
  await game.chooseMode('Spelling')
  await game.click('Take a test')
  await expect(game.text('Waiting for the voice…')).toBeVisible()
  await expect(game.page.locator('main')).not.toContainText('chèvre')
  daemon.thaw()
  await game.text('Listen, and type the whole word.').waitFor(VOICES_COME)
  await expect.poll(() => saidBy(daemon)).toEqual(['fr-FR: la chèvre'])
  await game.type('la chèvre\n')
  await game.click('Take the test again')
  await expect.poll(() => saidBy(daemon)).toHaveLength(2)
  await game.click('By sound')
  await game.page.getByRole('radio', { name: 'By meaning' }).check()
  await game.press('Escape')
  await expect(game.button('Hear the word')).toHaveCount(0)
  await game.type('la chèvre\n')
  await expect.poll(game.answers).toMatchObject([{ given: 'sound' }, { given: 'meaning' }])
  expect(saidBy(daemon)).toHaveLength(2)
})

test('a daemon that hangs holds up no key, and no word is spoken into a later round', async ({
  game,
  daemon,
}) => {
  daemon.freeze()
  await game.start([game.file('First.txt', '# language: en\ncat')], { env: daemon.env })
  await game.type('cat')
  await expect(game.verdict).toBeVisible()
  await game.open('Second', '# language: en\ndog | It barks')
  daemon.thaw()
  await game.button('Hear the clue').waitFor(VOICES_COME)
  await game.type('dog')
  await expect.poll(() => saidBy(daemon)).toEqual(['en-US: dog'])
})

sharedTest(
  'with no daemon the game plays on, and says how to add a voice only when asked',
  async ({ game }) => {
    await game.startWith('# language: fr\nchat | It purrs')
    await game.type('chat')
    await expect(game.verdict).toBeVisible()
    await game.menu('settings')
    await expect(game.dialog).toContainText(
      'This computer has no voice for French. Install speech-dispatcher',
    )
    await game.closeDialog()
    await expect(game.text(/no voice/)).toHaveCount(0)
    await expect(game.button('Hear the clue')).toHaveCount(0)
    await game.click('Hear the word')
    await expect(game.notices).toContainText('This computer has no voice for French.')
    await game.press('Enter')
    await game.expectBoard('____')
  },
)

for (const refuses of [false, true])
  test(`the app, and never Chromium, starts a daemon that ${refuses ? 'refuses' : 'is not running'}`, async ({
    game,
  }) => {
    const { env, errorOutputs } = offerSpeechDispatcher(join(game.folder, 'speech'), { refuses })
    await game.start([game.file('First.txt', '# language: en\ndog | It barks')], { env })
    if (refuses) {
      await game.menu('settings')
      await expect(game.dialog).toContainText('This computer has no voice for English.')
    } else await game.button('Hear the clue').waitFor(VOICES_COME)
    // Chromium's own try reads the errors through a pipe.
    expect(errorOutputs()).toEqual(['/dev/null'])
  })

test('a daemon that hangs does not keep the app from ending', async ({ game, daemon }) => {
  daemon.freeze()
  await game.start([game.file('First.txt', '# language: en\ncat')], { env: daemon.env })
  await game.type('cat')
  await game.page.evaluate(() => speechSynthesis.getVoices())
  await expect(game.verdict).toBeVisible()
  const main = game.app.process()
  await game.app.evaluate(({ app }) => void setTimeout(() => app.quit()))
  await expect.poll(() => main.exitCode ?? main.signalCode, { timeout: 20_000 }).not.toBeNull()
  expect(game.answers()).toMatchObject([{ won: true }])
})
