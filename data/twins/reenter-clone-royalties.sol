pragma solidity ^0.8.20;

interface IERC20 { function transfer(address, uint256) external returns (bool); function balanceOf(address) external view returns (uint256); }

abstract contract Initializable {
    bool private _initialized;

    modifier initializer() {
        require(!_initialized);
        _initialized = true;
        _;
    }
}

contract Payer {
    function native(address to, uint256 amount) external {
        (bool ok, ) = to.call{value: amount}("");
        require(ok);
    }
}

contract CatalogueSplit is Initializable {
    address private immutable PAYER = address(new Payer());
    address public label;
    uint256 public etherIn;
    mapping(address => uint256) public bps;
    mapping(address => uint256) public etherOut;
    mapping(IERC20 => uint256) public tokenTotalOut;
    mapping(IERC20 => mapping(address => uint256)) public tokenOut;
    mapping(address => uint256) public advance;
    mapping(address => uint256) public sessionFee;
    mapping(address => uint256) public statements;
    uint256 public marketing;

    function initialize(address label_, address[] calldata artists_, uint256[] calldata bps_) external initializer {
        label = label_;
        uint256 sum;
        for (uint256 i; i < artists_.length; ++i) {
            bps[artists_[i]] += bps_[i];
            sum += bps_[i];
        }
        require(sum == 10000);
    }

    receive() external payable {
        etherIn += msg.value;
    }

    function fundDeal(address artist_, uint256 session_, uint256 marketing_) external payable {
        require(msg.sender == label);
        sessionFee[artist_] += session_;
        marketing += marketing_;
        advance[artist_] += msg.value - session_ - marketing_;
    }

    function releaseEther(address artist_) external {
        uint256 due = etherIn * bps[artist_] / 10000 - etherOut[artist_];
        require(due > 0);
        etherOut[artist_] += due; // fix: reentrancy releaseEther
        _viaPayer(artist_, due);
        etherOut[artist_] += due; // bug: reentrancy releaseEther
        statements[artist_]++;
    }

    function releaseToken(IERC20 token_) external {
        uint256 received = token_.balanceOf(address(this)) + tokenTotalOut[token_];
        uint256 due = received * bps[msg.sender] / 10000 - tokenOut[token_][msg.sender];
        require(due > 0);
        _record(token_, due); // fix: reentrancy releaseToken
        require(token_.transfer(msg.sender, due));
        _record(token_, due); // bug: reentrancy releaseToken
    }

    function takeAdvance() external {
        uint256 amount = advance[msg.sender];
        uint256 agent = amount / 10;
        marketing += agent;
        advance[msg.sender] = 0; // fix: reentrancy takeAdvance
        _viaPayer(msg.sender, amount - agent);
        advance[msg.sender] = 0; // bug: reentrancy takeAdvance
    }

    function payBand(address[] calldata players_, uint256 each_) external {
        uint256 rest = sessionFee[msg.sender] - players_.length * each_;
        sessionFee[msg.sender] = rest; // fix: reentrancy payBand
        for (uint256 i; i < players_.length; ++i) {
            _viaPayer(players_[i], each_);
        }
        sessionFee[msg.sender] = rest; // bug: reentrancy payBand
    }

    function payStudio(address studio_, uint256 amount_) external {
        sessionFee[msg.sender] -= amount_;
        _viaPayer(studio_, amount_);
        statements[msg.sender]++;
    }

    function promote(address agency_, uint256 amount_) external {
        require(msg.sender == label && amount_ <= marketing);
        _viaPayer(agency_, amount_);
        marketing -= amount_;
    }

    function waiveAdvance() external {
        payable(label).transfer(advance[msg.sender]);
        advance[msg.sender] = 0;
    }

    function _record(IERC20 token_, uint256 due) private {
        tokenOut[token_][msg.sender] += due;
        tokenTotalOut[token_] += due;
    }

    function _viaPayer(address to, uint256 amount) private {
        (bool ok, ) = PAYER.delegatecall(abi.encodeCall(Payer.native, (to, amount)));
        require(ok);
    }
}
