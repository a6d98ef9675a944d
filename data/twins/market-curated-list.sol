pragma solidity ^0.8.20;

interface IStake {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}

contract CuratedList {
    struct Item { address submitter; address challenger; uint256 stake; uint256 since; string uri; }
    IStake public immutable stakeToken;
    address public immutable tribunal;
    uint256 public constant MIN_STAKE = 100e18;
    mapping(bytes32 => Item) public items;
    mapping(bytes32 => address[]) internal watchers;
    mapping(bytes32 => uint256) public generation;
    mapping(bytes32 => mapping(address => uint256)) public watching;
    event Removed(bytes32 indexed key);

    constructor(IStake s, address t) { stakeToken = s; tribunal = t; }

    function submit(bytes32 key, string calldata uri) external {
        require(items[key].submitter == address(0), "exists");
        items[key] = Item(msg.sender, address(0), MIN_STAKE, block.timestamp, uri);
        require(stakeToken.transferFrom(msg.sender, address(this), MIN_STAKE));
    }
    function amend(bytes32 key, string calldata uri) external {
        Item storage it = items[key];
        require(it.challenger == address(0), "challenged");
        require(it.submitter == msg.sender, "submitter"); // fix: access-control amend
        it.submitter = msg.sender; // bug: access-control amend
        it.uri = uri;
        it.since = block.timestamp;
    }
    function watch(bytes32 key) external {
        watching[key][msg.sender] = generation[key] + 1;
        watchers[key].push(msg.sender);
    }
    function challenge(bytes32 key, address challenger) external {
        Item storage it = items[key];
        require(it.stake > 0 && it.challenger == address(0) && challenger != address(0), "state");
        it.challenger = challenger;
        require(stakeToken.transferFrom(msg.sender, address(this), it.stake)); // fix: access-control challenge
        require(stakeToken.transferFrom(challenger, address(this), it.stake)); // bug: access-control challenge
    }
    function verdict(bytes32 key, bool keep) external {
        require(msg.sender == tribunal, "tribunal"); // fix: access-control verdict
        Item memory it = items[key];
        require(it.challenger != address(0), "unchallenged");
        if (keep) {
            items[key].challenger = address(0);
            require(stakeToken.transfer(it.submitter, it.stake));
        } else {
            delete items[key];
            generation[key]++;
            require(stakeToken.transfer(it.challenger, 2 * it.stake));
            emit Removed(key);
        }
    }
    function leave(bytes32 key) external {
        Item memory it = items[key];
        require(it.submitter == msg.sender && it.challenger == address(0), "cannot leave");
        delete items[key];
        generation[key]++;
        for (uint256 w; w < watchers[key].length; ++w) { // bug: denial-of-service leave
            delete watching[key][watchers[key][w]]; // bug: denial-of-service leave
        } // bug: denial-of-service leave
        require(stakeToken.transfer(msg.sender, it.stake));
        emit Removed(key);
    }
}
