namespace Discade.H7
{
    // The core's supply. The board is wired for the switching converter, and the choice of supply
    // holds until the power is removed.
    public sealed class Power : Block
    {
        public Power(Board board, Memory ram) : base(board, "PWR", 0x58024800)
        {
            this.ram = ram;
            board.PowerOn += () => SupplyChosen = false;
            supplyReady = new Alarm(board, () => Prefer(Memory.Same(ramBefore, Contents),
                "RAM was written before the supply was ready, which may not hold"));
        }

        public bool SupplyChosen { get; private set; }

        // The voltage that has been reached: 0 for scale 3, the lowest, to 3 for scale 0.
        public uint Level => Now >= settledAt ? this[SRDCR].Field(15, 14) : levelBefore;

        public event Action Changed;

        protected override void OnReset()
        {
            this[CR3] = SupplyChosen ? DirectSmps : 0x06;
            (settledAt, levelBefore) = (0, 0);
        }

        protected override uint Read(uint offset)
        {
            Board.Time.Polled();
            return offset switch
            {
                CSR1 => (Level << 14).With(Ready, SupplyChosen && !supplyReady.IsSet),
                SRDCR => this[SRDCR].With(Ready, SupplyChosen && Now >= settledAt),
                _ => this[offset],
            };
        }

        protected override void Write(uint offset, uint value)
        {
            if(offset == CR3)
            {
                Require(value.Field(5, 0) == DirectSmps, "any supply but direct SMPS stops the core");
                if(!SupplyChosen)
                {
                    Prefer(Now - Board.ResetAt < FirstThing, "the supply was not chosen first of all");
                    (SupplyChosen, ramBefore) = (true, Contents);
                    supplyReady.After(SupplyTime);
                }
            }
            else if(offset == SRDCR)
            {
                Require(SupplyChosen, "the voltage was changed before the supply was chosen");
                (levelBefore, settledAt) = (Level, Now + SettlingTime);
            }
            this[offset] = value;
            Changed?.Invoke();
        }

        private byte[] Contents => ram.Read(ram.Address, (int)ram.Size);

        private const uint CSR1 = 0x04, CR3 = 0x0C, SRDCR = 0x18, DirectSmps = 0x04;
        private const int Ready = 13;
        private const long SettlingTime = 500 * Units.Us, FirstThing = 100 * Units.Us, SupplyTime = 200 * Units.Us;

        private readonly Memory ram;
        private readonly Alarm supplyReady;
        private byte[] ramBefore;
        private long settledAt;
        private uint levelBefore;
    }
}
