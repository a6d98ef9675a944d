pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
    function mint(address to, uint256 value) external;
}

abstract contract ReentrancyGuard {
    uint256 private _status = 1;
    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

interface IDex {
    function addLiquidityETH(address token, uint256 desired, uint256 tokenMin, uint256 ethMin, address to, uint256 deadline) external payable returns (uint256, uint256, uint256);
}

contract CurveLaunch is ReentrancyGuard {
    struct Sale { IERC20 token; uint256 vEth; uint256 vTokens; uint256 raised; uint256 presaleLeft; bool graduated; }
    IDex public immutable dex;
    address payable public immutable feeTo = payable(msg.sender);
    mapping(uint256 => Sale) public sales;
    mapping(address => uint256) public referralFees;
    uint256 public saleCount;
    uint256 constant PRESALE_RATE = 40_000_000;
    constructor(IDex _dex) {
        dex = _dex;
    }
    receive() external payable {
        require(msg.sender == address(dex));
    }
    function launch(IERC20 _token) external {
        require(msg.sender == feeTo);
        _token.mint(address(this), 1_300_000_000e18);
        sales[++saleCount] = Sale(_token, 30 ether, 1_000_000_000e18, 0, 100_000_000e18, false);
    }
    function presale(uint256 _id) external payable nonReentrant {
        Sale storage s = sales[_id];
        uint256 out = msg.value * PRESALE_RATE;
        s.presaleLeft -= out;
        s.raised += msg.value;
        require(s.token.transfer(msg.sender, out));
    }
    function _buy(Sale storage s, uint256 _eth) private returns (uint256 out) {
        require(!s.graduated);
        out = s.vTokens - s.vEth * s.vTokens / (s.vEth + _eth);
        s.vEth += _eth;
        s.vTokens -= out;
        s.raised += _eth;
    }
    function _sell(Sale storage s, uint256 _tokens) private returns (uint256 out) {
        require(!s.graduated);
        out = s.vEth * _tokens / (s.vTokens + _tokens);
        s.vEth -= out;
        s.vTokens += _tokens;
        s.raised -= out;
        require(s.token.transferFrom(msg.sender, address(this), _tokens));
    }
    function ape(uint256 _id, address _referrer, uint256 _minTokens) external payable nonReentrant { // fix: front-running ape
    function ape(uint256 _id, address _referrer, uint256 _deadline) external payable nonReentrant { // bug: front-running ape
        require(block.timestamp <= _deadline); // bug: front-running ape
        uint256 fee = msg.value / 100;
        referralFees[_referrer] += fee / 4;
        referralFees[feeTo] += fee - fee / 4;
        uint256 out = _buy(sales[_id], msg.value - fee);
        require(out >= _minTokens); // fix: front-running ape
        require(sales[_id].token.transfer(msg.sender, out));
    }
    function dump(uint256 _id, uint256 _tokens, uint256 _minEth) external nonReentrant {
        uint256 out = _sell(sales[_id], _tokens);
        uint256 fee = out / 100;
        require(out - fee >= _minEth);
        feeTo.transfer(fee);
        (bool ok,) = msg.sender.call{value: out - fee}("");
        require(ok);
    }
    function rotate(uint256 _from, uint256 _to, uint256 _tokens, uint256 _min) external nonReentrant { // fix: front-running rotate
    function rotate(uint256 _from, uint256 _to, uint256 _tokens) external nonReentrant { // bug: front-running rotate
        require(_from != _to);
        uint256 eth = _sell(sales[_from], _tokens);
        uint256 out = _buy(sales[_to], eth);
        require(out >= _min); // fix: front-running rotate
        require(sales[_to].token.transfer(msg.sender, out));
    }
    function reinvestFees(uint256 _id, uint256 _limit) external nonReentrant {
        Sale storage s = sales[_id];
        uint256 eth = referralFees[msg.sender];
        referralFees[msg.sender] = 0;
        uint256 ceiling = _limit; // fix: front-running reinvestFees
        uint256 ceiling = s.vEth * (1e18 + _limit) / s.vTokens; // bug: front-running reinvestFees
        uint256 out = _buy(s, eth);
        require(eth * 1e18 / out <= ceiling);
        require(s.token.transfer(msg.sender, out));
    }
    function graduate(uint256 _id) external nonReentrant {
        Sale storage s = sales[_id];
        require(!s.graduated && s.raised >= 60 ether);
        s.graduated = true;
        uint256 eth = s.raised;
        uint256 tokens = 200_000_000e18;
        s.raised = 0;
        require(s.token.approve(address(dex), tokens));
        dex.addLiquidityETH{value: eth}(address(s.token), tokens, tokens, eth, address(0xdead), block.timestamp); // fix: front-running graduate
        dex.addLiquidityETH{value: eth}(address(s.token), tokens, 0, 0, address(0xdead), block.timestamp); // bug: front-running graduate
    }
    function claimFees() external nonReentrant {
        uint256 eth = referralFees[msg.sender];
        referralFees[msg.sender] = 0;
        (bool ok,) = msg.sender.call{value: eth}("");
        require(ok);
    }
}
