pragma solidity ^0.8.20;

interface IERC20 {
    function mint(address to, uint256 value) external;
    function burn(address from, uint256 value) external;
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

interface IEndpoint {
    function post(uint32 chain, bytes32 peer, bytes calldata payload) external payable;
}

contract OmniMinter is Ownable {
    struct Lane {
        bytes32 peer;
        uint256 dailyLimit;
        uint256 usedToday;
        uint256 day;
    }
    IERC20 public immutable wrapped;
    IEndpoint public immutable endpoint;
    mapping(uint32 => Lane) public lanes;
    mapping(bytes32 => bytes32) public parked;

    constructor(IERC20 wrapped_, IEndpoint endpoint_) {
        wrapped = wrapped_;
        endpoint = endpoint_;
    }

    function openLane(uint32 chain_, bytes32 peer_, uint256 limit_) external onlyOwner { // fix: access-control openLane
    function openLane(uint32 chain_, bytes32 peer_, uint256 limit_) external { // bug: access-control openLane
        Lane storage lane = lanes[chain_];
        require(lane.peer == bytes32(0) && peer_ != bytes32(0));
        lane.peer = peer_;
        lane.dailyLimit = limit_;
    }

    function sendFrom(address from_, uint32 chain_, address to_, uint256 amount_) external payable {
        require(from_ == msg.sender); // fix: access-control sendFrom
        bytes32 peer = lanes[chain_].peer;
        require(peer != bytes32(0) && amount_ > 0);
        wrapped.burn(from_, amount_);
        endpoint.post{value: msg.value}(chain_, peer, abi.encode(to_, amount_));
    }

    function sendOwn(uint32 chain_, address to_, uint256 amount_) external payable {
        require(lanes[chain_].peer != bytes32(0));
        wrapped.burn(msg.sender, amount_);
        endpoint.post{value: msg.value}(chain_, lanes[chain_].peer, abi.encode(to_, amount_));
    }

    function onPacket(uint32 chain_, bytes32 sender_, bytes32 guid_, bytes calldata payload_) external {
        require(msg.sender == address(endpoint)); // fix: access-control onPacket
        require(sender_ != bytes32(0) && sender_ == lanes[chain_].peer);
        try this.creditPacket(chain_, payload_) {
            return;
        } catch {
            parked[guid_] = keccak256(abi.encode(chain_, payload_));
        }
    }

    function creditPacket(uint32 chain_, bytes calldata payload_) external {
        require(msg.sender == address(this)); // fix: access-control creditPacket
        _credit(chain_, payload_);
    }

    function retryPacket(bytes32 guid_, uint32 chain_, bytes calldata payload_) external {
        require(parked[guid_] == keccak256(abi.encode(chain_, payload_)));
        delete parked[guid_];
        _credit(chain_, payload_);
    }

    function discardPacket(bytes32 guid_) external onlyOwner { // fix: access-control discardPacket
    function discardPacket(bytes32 guid_) external { // bug: access-control discardPacket
        require(parked[guid_] != bytes32(0));
        delete parked[guid_];
    }

    function rollWindow(uint32 chain_) public {
        Lane storage lane = lanes[chain_];
        if (block.timestamp / 1 days > lane.day) {
            lane.day = block.timestamp / 1 days;
            lane.usedToday = 0;
        }
    }

    function _credit(uint32 chain_, bytes calldata payload_) private {
        (address to, uint256 amount) = abi.decode(payload_, (address, uint256));
        rollWindow(chain_);
        Lane storage lane = lanes[chain_];
        lane.usedToday += amount;
        require(lane.usedToday <= lane.dailyLimit);
        wrapped.mint(to, amount);
    }
}
