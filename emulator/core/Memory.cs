namespace Discade
{
    // Memory that the processor uses at full speed, and that models copy blocks from and to.
    public sealed class Memory : IMappedSegment
    {
        public Memory(string name, uint address, uint size, IntPtr pointer)
        {
            Name = name;
            Address = address;
            Size = size;
            Pointer = pointer;
        }

        public string Name { get; }
        public uint Address { get; }
        public ulong Size { get; }
        public IntPtr Pointer { get; }
        public ulong StartingOffset => Address;

        public static bool Same(byte[] a, byte[] b) => new ReadOnlySpan<byte>(a).SequenceEqual(b);

        public bool Holds(uint address, long size) =>
            address >= Address && address - Address + size <= (long)Size;

        public byte[] Read(uint address, int size)
        {
            var bytes = new byte[size];
            Read(address, bytes);
            return bytes;
        }

        public void Read(uint address, byte[] into) =>
            Marshal.Copy(At(address), into, 0, into.Length);

        public uint ReadWord(uint address) => (uint)Marshal.ReadInt32(At(address));

        public void Write(uint address, byte[] bytes) =>
            Marshal.Copy(bytes, 0, At(address), bytes.Length);

        // RAM wakes up holding anything.
        public void FillWithNoise(Random noise)
        {
            var page = new byte[NoisePageBytes];
            noise.NextBytes(page);
            for(uint offset = 0; offset < Size; offset += NoisePageBytes)
            {
                Write(Address + offset, page);
            }
        }

        void IMappedSegment.Touch()
        {
        }

        private IntPtr At(uint address) => Pointer + (int)(address - Address);

        private const uint NoisePageBytes = 1024;
    }
}
