namespace Discade
{
    // One of the LTDC's two layers: its registers as the last reload left them, and its pixels as
    // they were last scanned.
    public sealed class LtdcLayer
    {
        public const uint CR = 0, WHPCR = 4, WVPCR = 8, CKCR = 0x0C, PFCR = 0x10, CACR = 0x14, DCCR = 0x18,
            BFCR = 0x1C, CFBAR = 0x28, CFBLR = 0x2C, CFBLNR = 0x30, End = 0x34, CLUTWR = 0x40;

        // `first` is the offset of its first register in the LTDC.
        public LtdcLayer(uint first) => First = first;

        public uint First { get; }
        public uint this[uint offset] => active[offset / 4];

        public bool On => this[CR].Bit(LEN);
        public int Left => (int)this[WHPCR].Field(11, 0);
        public int Top => (int)this[WVPCR].Field(10, 0);
        public int Width => (int)this[WHPCR].Field(27, 16) + 1 - Left;
        public int Height => (int)this[WVPCR].Field(26, 16) + 1 - Top;
        public int LineBytes => Width * Format.Bits() / 8;
        public int FrameBytes => (Height - 1) * Pitch + LineBytes;

        public void Latch(Block ltdc)
        {
            for(uint offset = 0; offset < End; offset += 4)
            {
                active[offset / 4] = ltdc[First + offset];
            }
        }

        public void SetColour(uint clutwr) => table[clutwr >> 24] = clutwr | Pixels.Opaque;

        // True if the pixels are not those of the last scan.
        public bool Scan(Memory memory)
        {
            scanned = scanned.Length == FrameBytes ? scanned : new byte[FrameBytes];
            memory?.Read(this[CFBAR], scanned);
            (scanned, shown) = (shown, scanned);
            return !Memory.Same(scanned, shown);
        }

        // Its pixels, if they are just an opaque RGB565 picture of this size in this place. Or null.
        public byte[] AsPicture(int left, int top, int width, int height) =>
            On && (Left, Top, Width, Height, Pitch) == (left, top, width, height, 2 * width) &&
            Format == PixelFormat.Rgb565 && this[CACR] == 0xFF && !this[CR].Bit(COLKEN) ? shown : null;

        // The colour at a place, counted from the start of the sync pulses, with `below` under it.
        public uint Over(uint below, int x, int y)
        {
            var inside = On && x >= Left && x < Left + Width && y >= Top && y < Top + Height;
            var colour = inside ? Format.Read(shown, (y - Top) * Pitch, x - Left, lookUp ??= LookUp) : this[DCCR];
            colour = inside && this[CR].Bit(COLKEN) && (colour & ~Pixels.Opaque) == this[CKCR] ? 0 : colour;
            uint Weight(int byPixel) => this[CACR].Field(7, 0) * (this[BFCR].Bit(byPixel) ? colour >> 24 : 255) / 255;
            return Pixels.Mix(colour, Weight(OwnByPixel), below, 255 - Weight(BelowByPixel), 255);
        }

        private PixelFormat Format => (PixelFormat)this[PFCR].Field(2, 0);
        private int Pitch => (int)this[CFBLR].Field(28, 16);

        // Four bits of index are repeated to make eight. Without the table, an index is a grey.
        private uint LookUp(uint index)
        {
            index *= Format == PixelFormat.Al44 ? 0x11u : 1;
            return this[CR].Bit(CLUTEN) ? table[index] : Pixels.Opaque | index * 0x010101;
        }

        private const int LEN = 0, COLKEN = 1, CLUTEN = 4, BelowByPixel = 1, OwnByPixel = 9;

        private readonly uint[] active = new uint[End / 4], table = new uint[256];
        private byte[] shown = { }, scanned = { };
        private Func<uint, uint> lookUp;
    }
}
