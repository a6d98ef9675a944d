pragma solidity ^0.8.20;

interface ISaleToken { function transfer(address, uint256) external returns (bool); }

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

contract Rounds is Ownable {
    struct Round { address founder; uint256 soft; uint256 hard; uint256 raised; uint256 ends; uint256 tranchesOk; uint256 tranchesPaid; }
    ISaleToken public immutable perk;
    Round[] public rounds;
    mapping(uint256 => mapping(address => uint256)) public committed;
    mapping(uint256 => mapping(address => bool)) public trimmed;
    mapping(uint256 => mapping(address => bool)) public perked;
    mapping(address => uint256) public scoutFee;
    uint256 public refundsServed;

    constructor(ISaleToken _perk) {
        perk = _perk;
    }

    function openRound(address _founder, uint256 _soft, uint256 _hard, uint256 _ends) external onlyOwner {
        require(_soft <= _hard);
        rounds.push(Round(_founder, _soft, _hard, 0, _ends, 0, 0));
    }

    function commit(uint256 _r, address _scout) external payable {
        Round storage r = rounds[_r];
        require(block.timestamp < r.ends);
        uint256 fee = msg.value / 100;
        scoutFee[_scout] += fee;
        committed[_r][msg.sender] += msg.value - fee;
        r.raised += msg.value - fee;
    }

    function scaleBack(uint256 _r, uint256 _amount) external {
        Round storage r = rounds[_r];
        require(block.timestamp + 1 days < r.ends);
        committed[_r][msg.sender] -= _amount;
        r.raised -= _amount;
        _sendEth(msg.sender, _amount);
        refundsServed++;
    }

    function refund(uint256 _r) external {
        Round storage r = rounds[_r];
        require(block.timestamp >= r.ends && r.raised < r.soft);
        uint256 amount = committed[_r][msg.sender];
        committed[_r][msg.sender] = 0; // fix: reentrancy refund
        _sendEth(msg.sender, amount);
        committed[_r][msg.sender] = 0; // bug: reentrancy refund
        refundsServed++;
    }

    function oversubscription(uint256 _r) external {
        Round storage r = rounds[_r];
        require(block.timestamp >= r.ends && r.raised > r.hard);
        require(!trimmed[_r][msg.sender]);
        uint256 excess = committed[_r][msg.sender] * (r.raised - r.hard) / r.raised;
        trimmed[_r][msg.sender] = true; // fix: reentrancy oversubscription
        if (excess > 0) {
            _sendEth(msg.sender, excess);
        }
        trimmed[_r][msg.sender] = true; // bug: reentrancy oversubscription
    }

    function takePerk(uint256 _r) external {
        Round storage r = rounds[_r];
        require(block.timestamp >= r.ends && r.raised >= r.soft);
        require(!perked[_r][msg.sender]);
        require(perk.transfer(msg.sender, committed[_r][msg.sender] * 1e24 / r.raised));
        perked[_r][msg.sender] = true;
    }

    function approveTranche(uint256 _r) external onlyOwner {
        require(rounds[_r].tranchesOk < 4);
        rounds[_r].tranchesOk++;
    }

    function drawTranche(uint256 _r) external {
        Round storage r = rounds[_r];
        require(block.timestamp >= r.ends && r.raised >= r.soft);
        require(r.tranchesPaid < r.tranchesOk);
        uint256 pot = r.raised > r.hard ? r.hard : r.raised;
        r.tranchesPaid++; // fix: reentrancy drawTranche
        _sendEth(r.founder, pot / 4);
        r.tranchesPaid++; // bug: reentrancy drawTranche
    }

    function scoutPayout() external {
        uint256 amount = scoutFee[msg.sender];
        scoutFee[msg.sender] = 0; // fix: reentrancy scoutPayout
        _sendEth(msg.sender, amount);
        scoutFee[msg.sender] = 0; // bug: reentrancy scoutPayout
    }

    function forcePayScout(address _scout) external onlyOwner {
        payable(_scout).transfer(scoutFee[_scout]);
        scoutFee[_scout] = 0;
    }

    function _sendEth(address _to, uint256 _amount) private {
        (bool sent, ) = payable(_to).call{value: _amount}("");
        require(sent);
    }
}
