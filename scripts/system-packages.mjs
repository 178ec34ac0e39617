// Installs, as root, every system package that the tests need, so that an ordinary user can then run them.
import { main } from './setup/commands.mjs'
import { TO_TEST_PACKAGE } from './setup/system-needs.mjs'
import { setUpSystem } from './setup/system.mjs'

await main(() => setUpSystem(TO_TEST_PACKAGE))
