import { readDraft, type DraftJob } from '../../shared/library/read-draft'

// A rejection would not reach the page, where an error does.
self.onmessage = ({ data }: MessageEvent<DraftJob>) =>
  void readDraft(data).then((reading) => self.postMessage(reading), reportError)
