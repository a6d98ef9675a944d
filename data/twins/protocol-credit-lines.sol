pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

abstract contract ReentrancyGuard {
    uint256 private _status;

    modifier nonReentrant() {
        require(_status != 2);
        _status = 2;
        _;
        _status = 1;
    }
}

interface IGlobals {
    function isDelegate(address who) external view returns (bool);
    function paused() external view returns (bool);
    function treasury() external view returns (address);
}

contract CreditLineDesk is ReentrancyGuard {
    enum Status { None, Requested, Active, Called, Closed }
    struct Line {
        address borrower;
        uint256 limit;
        uint256 drawn;
        uint256 apr;
        uint256 touched;
        Status status;
    }
    IGlobals public immutable globals;
    IERC20 public immutable funds;
    uint256 public lineCount;
    mapping(uint256 => Line) public lines;

    modifier whenNotPaused() {
        require(!globals.paused(), "P");
        _;
    }

    modifier onlyDelegate() {
        require(globals.isDelegate(msg.sender), "D");
        _;
    }

    constructor(IGlobals globals_, IERC20 funds_) {
        globals = globals_;
        funds = funds_;
    }

    function applyForLine(uint256 limit_, uint256 apr_) external whenNotPaused returns (uint256 id_) {
        require(limit_ > 0 && apr_ <= 1e18, "T");
        id_ = ++lineCount;
        lines[id_] = Line(msg.sender, limit_, 0, apr_, block.timestamp, Status.Requested);
    }

    function approveLine(uint256 id_) external whenNotPaused onlyDelegate { // fix: access-control approveLine
    function approveLine(uint256 id_) external whenNotPaused { // bug: access-control approveLine
        Line storage line_ = lines[id_];
        require(line_.status == Status.Requested, "S");
        require(line_.limit <= funds.balanceOf(address(this)), "L");
        line_.status = Status.Active;
        line_.touched = block.timestamp;
    }

    function capitalise(uint256 id_) public {
        Line storage line_ = lines[id_];
        line_.drawn += line_.drawn * line_.apr * (block.timestamp - line_.touched) / 365 days / 1e18;
        line_.touched = block.timestamp;
    }

    function drawdown(uint256 id_, uint256 amount_, address destination_) external whenNotPaused nonReentrant {
        Line storage line_ = lines[id_];
        require(msg.sender == line_.borrower, "B"); // fix: access-control drawdown
        require(line_.status == Status.Active, "S");
        capitalise(id_);
        line_.drawn += amount_;
        require(line_.drawn <= line_.limit, "L");
        uint256 fee_ = amount_ / 400;
        require(funds.transfer(globals.treasury(), fee_));
        require(funds.transfer(destination_, amount_ - fee_));
    }

    function makePayment(uint256 id_, uint256 amount_) external nonReentrant {
        capitalise(id_);
        Line storage line_ = lines[id_];
        if (amount_ > line_.drawn) amount_ = line_.drawn;
        line_.drawn -= amount_;
        if (line_.drawn == 0 && line_.status == Status.Called) line_.status = Status.Closed;
        require(funds.transferFrom(msg.sender, address(this), amount_));
    }

    function refinance(uint256 id_, uint256 limit_, uint256 apr_) external whenNotPaused {
        Line storage line_ = lines[id_];
        require(globals.isDelegate(msg.sender), "D"); // fix: access-control refinance
        require(globals.isDelegate(msg.sender) || msg.sender == line_.borrower, "D"); // bug: access-control refinance
        capitalise(id_);
        require(limit_ >= line_.drawn && apr_ <= 1e18, "T");
        line_.limit = limit_;
        line_.apr = apr_;
    }

    function callLine(uint256 id_) external whenNotPaused onlyDelegate { // fix: access-control callLine
    function callLine(uint256 id_) external whenNotPaused { // bug: access-control callLine
        Line storage line_ = lines[id_];
        require(line_.status == Status.Active, "S");
        capitalise(id_);
        line_.apr += 0.05e18;
        line_.status = Status.Called;
    }
}
