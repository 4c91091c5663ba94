namespace Discade
{
    // The flash between our image and the saves, which holds cartridges. To the processor it is plain
    // memory, so that their code runs at full speed. A store to it is found afterwards, when the
    // firmware asks the controller how it went, and is then made again as the chip would make it.
    public sealed class FreeFlash
    {
        public FreeFlash(Board board, Memory memory, uint address, uint size)
        {
            (this.board, this.memory, Address) = (board, memory, address);
            Bytes = new byte[size];
            Array.Fill(Bytes, (byte)0xFF);
            memory.Write(Address, Bytes);
            // What was stored as the power failed never reached the cells.
            board.ChipReset += () => memory.Write(Address, Bytes);
        }

        public uint Address { get; }
        public byte[] Bytes { get; }

        public bool Holds(uint address) => address - Address < Bytes.Length;

        public bool IsIntact() => Memory.Same(Bytes, memory.Read(Address, Bytes.Length));

        // The word that the processor has changed, if there is one.
        public (uint Offset, byte[] Word)? FindStore(int wordBytes)
        {
            var end = (uint)Bytes.Length;
            var word = new byte[wordBytes];
            next -= next % (uint)wordBytes;
            if(next < end)
            {
                memory.Read(Address + next, word);
                if(!Memory.Same(word, Bytes[(int)next..(int)(next + wordBytes)]))
                {
                    return Found(next, word);
                }
            }
            // Most likely it is a little further on.
            var pages = end / PageBytes;
            for(uint step = 0; step < pages; step++)
            {
                var start = (next / PageBytes + step) % pages * PageBytes;
                memory.Read(Address + start, page);
                var same = new ReadOnlySpan<byte>(page).CommonPrefixLength(new ReadOnlySpan<byte>(Bytes, (int)start, page.Length));
                if(same < page.Length)
                {
                    same -= same % wordBytes;
                    return Found(start + (uint)same, page[same..(same + wordBytes)]);
                }
            }
            return null;
        }

        // These two are false if the power failed.
        public bool Program(uint offset, byte[] word) =>
            Change(offset, word.Length, i => (byte)(Bytes[offset + i] & word[i]));

        public bool Erase(uint offset, int size) => Change(offset, size, _ => 0xFF);

        // For a store that the controller refused.
        public void Undo(uint offset, int size) => memory.Write(Address + offset, Bytes[(int)offset..(int)(offset + size)]);

        // A programmer erases only the sectors that an image fills, so the top of an earlier area stays.
        public void Restore(byte[] earlier)
        {
            var size = Math.Min(earlier.Length, Bytes.Length);
            earlier[^size..].CopyTo(Bytes, Bytes.Length - size);
            memory.Write(Address, Bytes);
        }

        private (uint, byte[]) Found(uint offset, byte[] word)
        {
            next = offset + (uint)word.Length;
            return (offset, word);
        }

        private bool Change(uint offset, int size, Func<int, byte> wanted)
        {
            var done = board.Saves.Change(Bytes, offset, size, wanted);
            Undo(offset, size);
            return done;
        }

        private const uint PageBytes = 4096;

        private readonly Board board;
        private readonly Memory memory;
        private readonly byte[] page = new byte[PageBytes];
        private uint next;
    }
}
