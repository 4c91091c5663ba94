namespace Discade.F4
{
    // The FMC and the board's IS42S16400J SDRAM, on bank 2. The processor is given the memory only
    // once the whole power-up sequence has been followed; until then any access is a violation.
    public sealed class Sdram : Block
    {
        public Sdram(Board board, Clocks clocks, Wiring wiring)
            : base(board, "FMC", 0xA0000000, clocks.Gate(Clocks.AHB3, 0))
        {
            (this.clocks, this.wiring) = (clocks, wiring);
            memory = new Memory("SDRAM", Start, Bytes, Marshal.AllocHGlobal((int)Bytes));
            _ = new NotReady(board, this);
            board.Parts["sdram dead"] = _ => dead = true;
        }

        protected override void OnReset()
        {
            this[SDCR1] = this[SDCR2] = 0x2D0;
            this[SDTR1] = this[SDTR2] = 0x0FFFFFFF;
            if(step == Step.Ready && !dead)
            {
                Board.Withdraw(memory);
            }
            step = Step.Clock;
        }

        protected override uint Read(uint offset)
        {
            if(offset == SDSR)
            {
                Board.Time.Polled();
            }
            return offset == SDSR ? 0u.With(BUSY, Now < busyUntil) : this[offset];
        }

        protected override void Write(uint offset, uint value)
        {
            this[offset] = value;
            if(offset == SDCMR)
            {
                Command(value);
            }
            else if(offset == SDRTR && Require(step >= Step.Refresh, "the refresh rate was set too early"))
            {
                // 4096 rows in 64 ms, less the manual's margin of 20 cycles.
                var slowest = Hz * 15.625e-6 - 20;
                Prefer(value.Field(13, 1) <= slowest && value.Field(13, 1) >= 0.9 * slowest,
                    "the refresh rate is wrong");
                BecomeReady();
            }
        }

        private double Hz => clocks.CoreHz / this[SDCR1].Field(11, 10);

        private void Command(uint command)
        {
            Prefer(Now >= busyUntil, "a command while it is busy with the last");
            busyUntil = Now + CommandTime;
            if(step >= Step.Refresh)
            {
                Caution("commands after the set-up are not modelled");
                return;
            }
            Require(command.Field(4, 3) == 1, "a command that is not for bank 2");
            Require(command.Field(2, 0) == (uint)step, $"the SDRAM expects its {step} command now");
            switch(step++)
            {
            case Step.Clock:
                CheckSetUp();
                clockedAt = Now;
                break;
            case Step.Precharge:
                Require(Now - clockedAt >= 100 * Units.Us, "the SDRAM had under 100 us of clock to wake up");
                break;
            case Step.AutoRefresh:
                Require(command.Field(8, 5) >= 1, "the SDRAM needs at least two auto-refreshes");
                break;
            case Step.Mode:
                var mode = command.Field(21, 9);
                Require(mode.Field(3, 0) == 0 && mode.Field(6, 4) == this[SDCR2].Field(8, 7),
                    "the SDRAM's burst length or CAS latency is not the controller's");
                break;
            }
        }

        private void CheckSetUp()
        {
            wiring.Require();
            Board.RequireRange("the SDRAM's clock", Hz, 56 * Units.MHz, 90 * Units.MHz);
            Require(this[SDCR2].Field(9, 0) is 0x154 or 0x1D4,
                "SDCR2 is not 8 column bits, 12 row bits, 16 wide, 4 banks, CAS 2 or 3, and writable");
            // Each field of SDTR in turn, and the fewest cycles that it may give at 90 MHz.
            (string Name, uint Register, uint Cycles)[] timings =
            {
                ("TMRD", SDTR2, 2), ("TXSR", SDTR2, 7), ("TRAS", SDTR2, 4), ("TRC", SDTR1, 6),
                ("TWR", SDTR2, 2), ("TRP", SDTR1, 2), ("TRCD", SDTR2, 2),
            };
            for(var i = 0; i < timings.Length; i++)
            {
                var cycles = this[timings[i].Register].Field(4 * i + 3, 4 * i) + 1;
                Require(cycles >= Math.Ceiling(timings[i].Cycles * Hz / (90 * Units.MHz)), $"{timings[i].Name} is too short");
                Prefer(cycles < 16, $"{timings[i].Name} is as reset leaves it, which slows each change of row");
            }
        }

        private void BecomeReady()
        {
            if(step++ == Step.Refresh && !dead)
            {
                memory.FillWithNoise(Board.Noise);
                Board.Offer(memory);
            }
            step = Step.Ready;
        }

        // Takes the accesses that reach the bus. A dead chip ignores writes and reads as zero.
        private sealed class NotReady : Region
        {
            public NotReady(Board board, Sdram sdram) : base(board, "SDRAM", Start, Bytes) => this.sdram = sdram;

            protected override uint Load(uint offset, int size)
            {
                Store(offset, 0, size);
                return 0;
            }

            protected override void Store(uint offset, uint value, int size) => Require(sdram.step == Step.Ready,
                "touched before its set-up is complete, which hangs the processor");

            private readonly Sdram sdram;
        }

        // The first four are SDCMR's command codes.
        private enum Step { Clock = 1, Precharge, AutoRefresh, Mode, Refresh, Ready }

        private const uint SDCR1 = 0x140, SDCR2 = 0x144, SDTR1 = 0x148, SDTR2 = 0x14C, SDCMR = 0x150,
            SDRTR = 0x154, SDSR = 0x158;
        private const int BUSY = 5;
        private const long CommandTime = Units.Us;
        private const uint Start = 0xD0000000, Bytes = 8 << 20;

        private readonly Clocks clocks;
        private readonly Wiring wiring;
        private readonly Memory memory;
        private Step step;
        private long clockedAt, busyUntil;
        private bool dead;
    }
}
