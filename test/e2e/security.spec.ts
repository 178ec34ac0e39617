import { createServer } from 'node:http'
import { pathToFileURL } from 'node:url'
import { PAGE_REQUESTS } from '../../shared/ipc/channels'
import { expect, sharedTest, test } from './game'

sharedTest("the page is sandboxed, isolated and served by the app's own protocol", async ({ game }) => {
  expect(game.page.url()).toBe('app://hangman/index.html#game')
  const preferences = await game.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  })
  expect(
    await game.page.evaluate(() => ['require', 'process', 'ipcRenderer'].filter((name) => name in window)),
  ).toEqual([])
  expect(await game.page.evaluate(() => Object.keys(window.hangman))).toEqual([
    ...PAGE_REQUESTS,
    'adoptDropped',
    'onEvent',
  ])
})

sharedTest('the content policy stops inline script', async ({ game }) => {
  const violation = await game.page.evaluate(() => {
    const reported = new Promise((resolve) =>
      addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective)),
    )
    document.body.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    )
    return reported
  })
  expect(violation).toBe('script-src-elem')
  expect(await game.page.evaluate(() => 'ran' in window)).toBe(false)
})

test('there is no navigation, new window, permission or network', async ({ game }) => {
  await game.start()
  let requests = 0
  const server = createServer((_request, response) => response.end(String(++requests)))
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  const url = `http://127.0.0.1:${server.address().port}/`
  const results = await game.page.evaluate(async (url) => {
    const fetched = await fetch(url).then(
      () => 'fetched',
      () => 'refused',
    )
    return [fetched, window.open(url), await Notification.requestPermission()]
  }, url)
  expect(results).toEqual(['refused', null, 'denied'])
  expect(
    await game.app.evaluate(
      ({ net }, url) =>
        net.fetch(url).then(
          () => 'fetched',
          () => 'refused',
        ),
      url,
    ),
  ).toBe('refused')
  const stayed = await game.app.evaluate(({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    void webContents.executeJavaScript(`location.href = '${url}'`)
    return new Promise((resolve) =>
      webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
    )
  }, url)
  server.close()
  expect([stayed, requests, game.app.windows().length]).toEqual([true, 0, 1])
})

sharedTest('the page cannot read a path that the player did not choose', async ({ game }) => {
  const path = game.file('private.txt', 'diary')
  const results = await game.page.evaluate(
    async ([path, url]) => {
      const { hangman } = window
      const outcome = (request) =>
        request.then(
          (value) => value,
          (error) => error.message.replace(/.*Error: /, ''),
        )
      return [
        await outcome(hangman.readList(path, null)),
        await outcome(hangman.readProgress('../settings', { id: 'a', language: 'en' }, [])),
        await outcome(hangman.saveSettings({ theme: 'plaid' })),
        (await hangman.readList('file-0123456789abcdef', null)).ok,
        await hangman.adoptDropped([Object.assign(new File(['x'], path), { path })]),
        await fetch(url).then(
          () => 'fetched',
          () => 'refused',
        ),
      ]
    },
    [path, pathToFileURL(path).href],
  )
  const refused = (name) => `Refused ${name}: invalid arguments`
  expect(results).toEqual([
    refused('readList'),
    refused('readProgress'),
    refused('saveSettings'),
    false,
    [],
    'refused',
  ])
  const paths = ['index.html', '..%2fmain%2fmain.cjs', 'assets/..%2f..%2f..%2fpackage.json']
  const statuses = await game.app.evaluate(
    ({ net }, paths) =>
      Promise.all(paths.map(async (path) => (await net.fetch(`app://hangman/${path}`)).status)),
    paths,
  )
  expect(statuses).toEqual([200, 404, 404])
})

sharedTest('main answers no other window', async ({ game }) => {
  const answer = await game.app.evaluate(async ({ app, BrowserWindow }) => {
    const other = new BrowserWindow({
      show: false,
      webPreferences: { preload: `${app.getAppPath()}/out/preload/preload.cjs` },
    })
    await other.loadURL('data:text/html,other')
    return other.webContents
      .executeJavaScript('hangman.readLibrary().catch(String)')
      .finally(() => other.destroy())
  })
  expect(answer).toContain('unknown sender')
})
