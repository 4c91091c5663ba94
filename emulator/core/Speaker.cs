namespace Discade
{
    // Everything that the board has played, as signed 16-bit mono.
    public sealed class Speaker
    {
        public double SampleHz { get; set; }
        public List<short> Samples { get; } = new();

        public void SaveWav(string path)
        {
            using var file = new BinaryWriter(File.Create(path));
            var rate = (int)Math.Round(SampleHz);
            file.Write(Encoding.ASCII.GetBytes("RIFF"));
            file.Write(36 + 2 * Samples.Count);
            file.Write(Encoding.ASCII.GetBytes("WAVEfmt "));
            // The chunk's size; one channel of PCM; the rates; 16 bits in 2 bytes.
            foreach(var word in new[] { 16, 0x00010001, rate, 2 * rate, 0x00100002 })
            {
                file.Write(word);
            }
            file.Write(Encoding.ASCII.GetBytes("data"));
            file.Write(2 * Samples.Count);
            Samples.ForEach(file.Write);
        }
    }

    // Watches a circular DMA buffer of 16-bit samples, half by half, for sound that runs dry.
    public sealed class SoundRing
    {
        public SoundRing(Board board)
        {
            this.board = board;
            board.ChipReset += () => Array.Clear(played, 0, played.Length);
        }

        // Call as DMA enters half 0 or 1. `unserved` is true if the flag that asked for this half
        // to be refilled is still set.
        public void Enter(int half, Memory memory, uint address, int bytes, bool unserved)
        {
            var samples = memory.Read(address, bytes);
            var stale = unserved || played[half] != null && Memory.Same(samples, played[half]);
            // Another program may well play one table over and over.
            if(stale && !IsSilent(samples) && board.Firmware.IsOurs)
            {
                board.Violation("sound ran dry: DMA replays samples that were not refilled");
            }
            played[half] = samples;
        }

        // Call as DMA leaves that half. Returns its samples.
        public byte[] Leave(int half, Memory memory, uint address)
        {
            var samples = memory.Read(address, played[half].Length);
            if(!Memory.Same(samples, played[half]) && !IsSilent(samples))
            {
                board.Caution("sound: samples were changed while DMA was playing them");
            }
            return samples;
        }

        private static bool IsSilent(byte[] samples) => Memory.Same(samples[2..], samples[..^2]);

        private readonly Board board;
        private readonly byte[][] played = new byte[2][];
    }
}
