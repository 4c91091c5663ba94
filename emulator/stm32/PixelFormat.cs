namespace Discade
{
    // The formats of pixels in memory, by the numbers that the LTDC and DMA2D give them.
    public enum PixelFormat { Argb8888, Rgb888, Rgb565, Argb1555, Argb4444, L8, Al44, Al88, L4, A8, A4 }

    // Colours pass between formats as ARGB8888.
    public static class Pixels
    {
        public const uint Opaque = 0xFF000000;

        public static int Bits(this PixelFormat format) => format switch
        {
            PixelFormat.Argb8888 => 32,
            PixelFormat.Rgb888 => 24,
            PixelFormat.L8 or PixelFormat.Al44 or PixelFormat.A8 => 8,
            PixelFormat.L4 or PixelFormat.A4 => 4,
            _ => 16,
        };

        // Pixel `x` of the line that begins at `start`. `table` gives the colour of an index.
        public static uint Read(this PixelFormat format, byte[] bytes, int start, int x, Func<uint, uint> table)
        {
            var (bits, raw) = (format.Bits(), 0u);
            for(var i = 0; 8 * i < bits; i++)
            {
                raw |= (uint)bytes[start + x * bits / 8 + i] << 8 * i;
            }
            raw = bits == 4 ? raw >> x % 2 * 4 & 0xF : raw;
            return format switch
            {
                PixelFormat.Argb8888 => raw,
                PixelFormat.Rgb888 => Opaque | raw,
                PixelFormat.Rgb565 => Opaque | Widen(raw >> 11, 5) << 16 | Widen(raw >> 5, 6) << 8 | Widen(raw, 5),
                PixelFormat.Argb1555 => (raw >> 15) * Opaque | Widen(raw >> 10, 5) << 16 | Widen(raw >> 5, 5) << 8 | Widen(raw, 5),
                PixelFormat.Argb4444 => Widen(raw >> 12, 4) << 24 | Widen(raw >> 8, 4) << 16 | Widen(raw >> 4, 4) << 8 | Widen(raw, 4),
                PixelFormat.L8 or PixelFormat.L4 => table(raw),
                PixelFormat.Al44 => table(raw & 0xF).WithAlpha(Widen(raw >> 4, 4)),
                PixelFormat.Al88 => table(raw & 0xFF).WithAlpha(raw >> 8),
                PixelFormat.A8 => raw << 24,
                _ => Widen(raw, 4) << 24,
            };
        }

        // A colour in one of the first five formats.
        public static uint Narrow(this PixelFormat format, uint c) => format switch
        {
            PixelFormat.Rgb565 => c.Field(23, 19) << 11 | c.Field(15, 10) << 5 | c.Field(7, 3),
            PixelFormat.Argb1555 => c.Field(31, 31) << 15 | c.Field(23, 19) << 10 | c.Field(15, 11) << 5 | c.Field(7, 3),
            PixelFormat.Argb4444 => c.Field(31, 28) << 12 | c.Field(23, 20) << 8 | c.Field(15, 12) << 4 | c.Field(7, 4),
            _ => c,
        };

        // `raw` is in the format already.
        public static void Write(this PixelFormat format, byte[] bytes, int x, uint raw)
        {
            for(int i = 0, size = format.Bits() / 8; i < size; i++)
            {
                bytes[x * size + i] = (byte)(raw >> 8 * i);
            }
        }

        public static uint WithAlpha(this uint colour, uint alpha) => colour & ~Opaque | alpha << 24;

        // (a * weightA + b * weightB) / total in each of red, green and blue.
        public static uint Mix(uint a, uint weightA, uint b, uint weightB, uint total)
        {
            uint Channel(int low) => Math.Min(((a >> low & 0xFF) * weightA + (b >> low & 0xFF) * weightB) / total, 0xFF) << low;
            return Channel(16) | Channel(8) | Channel(0);
        }

        // The low `bits` of a value, repeated to fill eight.
        private static uint Widen(uint value, int bits)
        {
            var top = value << 8 - bits & 0xFF;
            return top | top >> bits;
        }
    }
}
