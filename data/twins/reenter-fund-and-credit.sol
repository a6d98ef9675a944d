pragma solidity ^0.8.20;

contract IndexFund {
    uint256 public nav = 1e6;
    uint256 public supply = 1e6;
    address public immutable desk = msg.sender;
    mapping(address => uint256) public units;
    mapping(address => uint256) public rebates;
    bool private open = true;

    modifier one() {
        require(open);
        open = false;
        _;
        open = true;
    }

    function valueOf(address who) external view returns (uint256) {
        return units[who] * nav / supply;
    }

    function seize(address who, address to) external {
        require(msg.sender == desk);
        units[to] += units[who];
        units[who] = 0;
    }

    function subscribe(uint256 minUnits) external payable one {
        uint256 n = msg.value * supply / nav;
        require(n >= minUnits);
        units[msg.sender] += n;
        supply += n;
        nav += msg.value;
    }

    function redeem(uint256 n, uint256 minOut) external one {
        require(CreditDesk(payable(desk)).drawn(msg.sender) == 0);
        uint256 out = n * nav / supply;
        require(out >= minOut);
        units[msg.sender] -= n;
        supply -= n;
        nav -= out; // fix: reentrancy redeem
        _send(msg.sender, out);
        nav -= out; // bug: reentrancy redeem
    }

    function closeOut(uint256 minOut) external one {
        require(CreditDesk(payable(desk)).drawn(msg.sender) == 0);
        uint256 n = units[msg.sender];
        uint256 out = n * nav / supply;
        require(out >= minOut);
        supply -= n;
        nav -= out;
        units[msg.sender] = 0; // fix: reentrancy closeOut
        _send(msg.sender, out);
        units[msg.sender] = 0; // bug: reentrancy closeOut
    }

    function grantRebate(address who) external payable one {
        rebates[who] += msg.value;
    }

    function takeRebate() external one {
        _send(msg.sender, rebates[msg.sender]);
        rebates[msg.sender] = 0;
    }

    function _send(address to, uint256 wad) private {
        (bool ok, ) = to.call{value: wad}("");
        require(ok);
    }
}

contract CreditDesk {
    IndexFund public immutable fund = new IndexFund();
    address public immutable bank = msg.sender;
    mapping(address => uint256) public drawn;
    mapping(address => uint256) public dueAt;
    uint256 public recovered;
    receive() external payable {}

    function drawDown(uint256 wad) external {
        require((drawn[msg.sender] + wad) * 100 <= fund.valueOf(msg.sender) * 70);
        if (drawn[msg.sender] == 0) dueAt[msg.sender] = block.timestamp + 60 days;
        drawn[msg.sender] += wad; // fix: reentrancy drawDown
        (bool ok, ) = msg.sender.call{value: wad}("");
        require(ok);
        drawn[msg.sender] += wad; // bug: reentrancy drawDown
    }

    function payDown() external payable {
        uint256 used = msg.value > drawn[msg.sender] ? drawn[msg.sender] : msg.value;
        drawn[msg.sender] -= used;
        (bool ok, ) = msg.sender.call{value: msg.value - used}("");
        require(ok);
        recovered += used;
    }

    function takeOver(address debtor) external payable {
        require(msg.value > 0 && msg.value == drawn[debtor] && block.timestamp > dueAt[debtor]);
        fund.seize(debtor, msg.sender);
        drawn[debtor] = 0;
        recovered += msg.value;
    }

    function upstream(uint256 wad) external {
        require(msg.sender == bank);
        (bool ok, ) = bank.call{value: wad}("");
        require(ok);
        recovered = 0;
    }
}
