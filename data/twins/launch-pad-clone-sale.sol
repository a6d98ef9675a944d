pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function balanceOf(address a) external view returns (uint256);
}

contract PadSale {
    address public factory;
    address public creator;
    IERC20 public token;
    uint256 public rate;
    uint256 public soft;
    uint256 public end;
    uint256 public total;
    uint8 public state;
    mapping(address => uint256) public bnbOf;
    mapping(address => uint256) public refCut;

    function initialize(address c, IERC20 t, uint256 r, uint256 s, uint256 e) external {
        require(factory == address(0)); // fix: access-control initialize
        factory = msg.sender;
        creator = c;
        token = t;
        rate = r;
        soft = s;
        end = e;
    }

    modifier onlyCreator() {
        require(msg.sender == creator || msg.sender == factory);
        _;
    }

    function contribute(address ref) external payable {
        require(state == 0 && block.timestamp < end && msg.value > 0);
        bnbOf[msg.sender] += msg.value;
        total += msg.value;
        if (ref != msg.sender) refCut[ref] += msg.value * rate / 50;
    }

    function close() external {
        require(state == 0 && block.timestamp >= end && end != 0);
        state = total >= soft ? 1 : 2;
    }

    function cancel() external onlyCreator { // fix: access-control cancel
    function cancel() external { // bug: access-control cancel
        require(state == 0);
        state = 2;
    }

    function claimFor(address a) external {
        require(state == 1);
        uint256 n = bnbOf[a] * rate + refCut[a];
        bnbOf[a] = 0;
        refCut[a] = 0;
        require(token.transfer(a, n));
    }

    function refund(address a) external {
        require(state == 2);
        require(a == msg.sender); // fix: access-control refund
        uint256 n = bnbOf[a];
        bnbOf[a] = 0;
        (bool ok, ) = msg.sender.call{value: n}("");
        require(ok);
    }

    function takeRaise() external {
        require(state == 1);
        payable(factory).transfer(address(this).balance / 50);
        (bool ok, ) = creator.call{value: address(this).balance}("");
        require(ok);
    }

    function leftovers(address to) external onlyCreator { // fix: access-control leftovers
    function leftovers(address to) external { // bug: access-control leftovers
        require(state == 2);
        token.transfer(to, token.balanceOf(address(this)));
    }

    function editRate(uint256 r) external onlyCreator { // fix: access-control editRate
    function editRate(uint256 r) external { // bug: access-control editRate
        require(state == 0 && r > rate);
        rate = r;
    }
}
