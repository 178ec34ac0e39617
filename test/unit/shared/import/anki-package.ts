import startSqlite from 'sql.js'

export const ZSTD_OPENING = [0x28, 0xb5, 0x2f, 0xfd, 0, 0x38]

/** The database that some statements make. */
export async function collection(statements: string): Promise<Uint8Array> {
  const database = new (await startSqlite()).Database()
  return database.run(statements).export()
}

/** The three bytes before a block of zstd, which is stored as it is (0) or is one byte repeated (1). */
export function blockHeader(size: number, type: 0 | 1, isLast: boolean): number[] {
  const header = (size << 3) | (type << 1) | Number(isLast)
  return [header & 255, (header >> 8) & 255, header >> 16]
}

/** Some bytes as zstd. */
export const zstd = (bytes: Uint8Array): Uint8Array =>
  Uint8Array.from([...ZSTD_OPENING, ...blockHeader(bytes.length, 0, true), ...bytes])
