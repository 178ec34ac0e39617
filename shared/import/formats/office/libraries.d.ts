// These tables of code pages come without types.
declare module '@e965/xlsx/dist/cpexcel.full.mjs'
