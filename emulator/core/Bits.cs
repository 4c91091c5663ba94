namespace Discade
{
    // Fields of a register, by the bit numbers of the reference manual.
    public static class Bits
    {
        public static bool Bit(this uint value, int bit) => (value >> bit & 1) != 0;

        public static uint Field(this uint value, int high, int low) =>
            value >> low & uint.MaxValue >> (31 - high + low);

        public static uint With(this uint value, int bit, bool set) =>
            set ? value | 1u << bit : value & ~(1u << bit);
    }

    // Times are nanoseconds, and rates are hertz.
    public static class Units
    {
        public const long Us = 1000, Ms = 1000 * Us, Second = 1000 * Ms;
        public const double KHz = 1e3, MHz = 1e6;

        public static long TimeOf(double cycles, double hz) => (long)(cycles * Second / hz);
    }
}
