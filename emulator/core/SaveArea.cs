namespace Discade
{
    // The flash that holds the saves, and what a power cut does to it. A chip's model says how it
    // is read and written, and makes each change through Program and Erase.
    public abstract class SaveArea : Region
    {
        public const uint AreaBytes = 256 * 1024;

        protected SaveArea(Board board, uint address) : base(board, "flash", address, AreaBytes)
        {
            Array.Fill(Bytes, (byte)0xFF);
        }

        public byte[] Bytes { get; } = new byte[AreaBytes];
        public int Erases { get; private set; }

        public long ChangedAt { get; private set; }

        // When positive, the power fails in the middle of that many more programs or erases.
        public int StepsUntilCut { get; set; }

        // Programming only clears bits. False if the power failed, leaving some of them set.
        protected bool Program(uint offset, byte[] word)
        {
            return Change(Bytes, offset, word.Length, i => (byte)(Bytes[offset + i] & word[i]));
        }

        // False if the power failed, leaving some bits clear.
        protected bool Erase(uint offset, int size)
        {
            Erases++;
            return Change(Bytes, offset, size, _ => 0xFF);
        }

        protected override uint Load(uint offset, int size) => size switch
        {
            1 => Bytes[offset],
            2 => BitConverter.ToUInt16(Bytes, (int)offset),
            _ => BitConverter.ToUInt32(Bytes, (int)offset),
        };

        // A step of any part of the flash.
        public bool Change(byte[] cells, uint offset, int size, Func<int, byte> wanted)
        {
            if(Board.IsDown)
            {
                return true;
            }
            ChangedAt = Now;
            var cut = StepsUntilCut > 0 && --StepsUntilCut == 0;
            for(var i = 0; i < size; i++)
            {
                var reached = cut ? Board.Noise.Next(256) : 0xFF;
                cells[offset + i] ^= (byte)((cells[offset + i] ^ wanted(i)) & reached);
            }
            if(cut)
            {
                Board.RequestReset(ResetCause.PowerOn);
            }
            return !cut;
        }
    }
}
