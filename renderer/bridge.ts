import { isTeachersRequest } from '../shared/players/lock'
import type { Bridge } from '../shared/ipc/contract'
import { useLock } from './ui/shell/lock'

declare global {
  interface Window {
    hangman: Bridge<File>
  }
}

/** Ends whatever made a request for which the PIN was not given. It is no fault, and nobody is told. */
export class Declined extends Error {}

type Request = (...args: unknown[]) => unknown

function afterPin(request: Request): Request {
  return async (...args) => {
    const lock = useLock()
    if (lock.isLocked && !(await lock.permit())) throw new Declined()
    return request(...args)
  }
}

const requests = Object.entries(window.hangman) as [string, Request][]

/** The page's only way to the main process. Arguments must be plain values, so stores keep them shallow. */
export const bridge = Object.fromEntries(
  requests.map(([name, request]) => [name, isTeachersRequest(name) ? afterPin(request) : request]),
) as Bridge<File>
